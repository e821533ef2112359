#include "solve/scramble.hpp"

namespace quarterturn {
namespace {

bool is_within_one_move(const PieceCube& cube) {
  for (int turn = 0; turn < face_turn_count; ++turn) {
    if (cube == face_turn_effect(turn)) return true;
  }
  return cube == PieceCube();
}

}  // namespace

PieceCube random_position(Random& random) {
  PieceCube cube;
  for (const PieceKind kind : piece_kinds) {
    const auto pieces = cube.pieces(kind);
    random.shuffle(pieces);
    for (Piece& piece : pieces.subspan(1)) piece.orientation = random.below(sides_of(kind));
    pieces[0].orientation = (sides_of(kind) - cube.total_orientation(kind)) % sides_of(kind);
  }
  if (!cube.is_solvable()) std::swap(cube.edges[0], cube.edges[1]);
  return cube;
}

PieceCube random_scrambled_position(Random& random) {
  PieceCube cube;
  while (is_within_one_move(cube)) cube = random_position(random);
  return cube;
}

Moves random_moves(int size, Random& random) {
  const std::size_t length = std::size_t{20} * (size - 2) + (size == 4 ? 5 : 0);
  Moves moves;
  unsigned cuts_used = 0;  // since the axis last changed
  while (moves.size() < length) {
    const Face axis = all_faces[random.below(3)];
    const int cut = random.below(size - 1);
    if (moves.empty() || axis != axis_of(moves.back().face)) cuts_used = 0;
    if ((cuts_used >> cut & 1) != 0) continue;
    cuts_used |= 1U << cut;
    const int amount = 1 + random.below(3);
    moves.push_back(cut < size / 2
                        ? Move::turn(axis, amount, Layers::from(0, cut))
                        : Move::turn(opposite(axis), amount, Layers::from(0, size - 2 - cut)));
  }
  return moves;
}

}  // namespace quarterturn
