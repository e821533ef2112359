#include "pieces/piece_cube.hpp"

#include "support/invariant.hpp"

namespace quarterturn {
namespace {

template <int Sides, std::size_t Count>
void compose(const std::array<Piece, Count>& first, const std::array<Piece, Count>& second,
             std::array<Piece, Count>& product) {
  for (std::size_t slot = 0; slot < Count; ++slot) {
    const Piece piece = first[second[slot].id];
    const int sum = piece.orientation + second[slot].orientation;
    product[slot] = Piece::of(piece.id, sum < Sides ? sum : sum - Sides);
  }
}

}  // namespace

PieceCube PieceCube::of(const Cube& cube) {
  const Hold hold = cube.hold();
  PieceCube result;
  for (const PieceKind kind : kinds_of(cube.size())) {
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      std::array<Face, 3> faces{};
      std::size_t count = 0;
      for (const int spot : slot_spots(kind, slot, cube.size()))
        faces[count++] = hold.side(cube.color(spot));
      result.pieces(kind)[slot] =
          certain(identify(std::span(faces).first(count)), "each slot holds a real piece");
    }
  }
  return result;
}

PieceCube PieceCube::of(std::span<const Move> moves) {
  PieceCube result;
  for (const Move move : moves) result = result * face_turn_effect(face_turn_number(move));
  return result;
}

Cube PieceCube::to_cube(int size, const Hold& scheme) const {
  std::vector<Color> colors = Cube(size, scheme).colors();
  for (const PieceKind kind : kinds_of(size)) {
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      for (int side = 0; side < sides_of(kind); ++side) {
        colors[slot_spots(kind, slot, size)[side]] =
            scheme.color(face_shown(kind, pieces(kind)[slot], side));
      }
    }
  }
  return Cube::showing(size, colors, scheme);
}

int PieceCube::total_orientation(PieceKind kind) const {
  int sum = 0;
  for (const Piece piece : pieces(kind)) sum += piece.orientation;
  return sum % sides_of(kind);
}

bool PieceCube::is_odd(PieceKind kind) const { return is_odd_order(pieces(kind)); }

bool PieceCube::is_solvable(int size) const {
  return total_orientation(PieceKind::corner) == 0 && total_orientation(PieceKind::edge) == 0 &&
         (size == 2 || is_odd(PieceKind::corner) == is_odd(PieceKind::edge));
}

PieceCube PieceCube::inverse() const {
  PieceCube result;
  for (const PieceKind kind : piece_kinds) {
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      const Piece piece = pieces(kind)[slot];
      result.pieces(kind)[piece.id] =
          Piece::of(slot, (sides_of(kind) - piece.orientation) % sides_of(kind));
    }
  }
  return result;
}

PieceCube operator*(const PieceCube& first, const PieceCube& second) {
  PieceCube product;
  compose<3>(first.corners, second.corners, product.corners);
  compose<2>(first.edges, second.edges, product.edges);
  return product;
}

const PieceCube& face_turn_effect(int number) {
  static const auto effects = [] {
    std::array<PieceCube, face_turn_count> all;
    for (int i = 0; i < face_turn_count; ++i)
      all[i] = PieceCube::of(Cube().apply(Moves{face_turn(i)}));
    return all;
  }();
  return effects[number];
}

}  // namespace quarterturn
