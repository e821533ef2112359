#include "solve/search/view.hpp"

#include <algorithm>

namespace quarterturn {
namespace {

bool are_equivalent(const View& a, const View& b) {
  for (int s = 0; s < Symmetry::upright_count; ++s) {
    const Symmetry& symmetry = Symmetry::at(s);
    // Looking at one corner first spares nearly all the work on an ordinary cube.
    if (b.cube.corners[symmetry.slot(PieceKind::corner, 0)].id !=
        symmetry.slot(PieceKind::corner, a.cube.corners[0].id))
      continue;
    if (symmetry(a.cube) == b.cube && image_of(a.allowed, symmetry) == b.allowed) return true;
  }
  return false;
}

}  // namespace

Moves View::restore(std::span<const std::uint8_t> turns) const {
  const Symmetry& back = Symmetry::at(Symmetry::inverse(symmetry));
  Moves moves;
  for (const int turn : turns)
    moves.push_back(back(face_turn(is_inverse ? inverse_turn(turn) : turn)));
  if (is_inverse) std::ranges::reverse(moves);
  return moves;
}

int symmetry_to_vertical(Face axis) {
  int number = 0;
  while (Symmetry::at(number)(axis) != Face::U) ++number;
  return number;
}

TurnSet image_of(TurnSet turns, const Symmetry& symmetry) {
  TurnSet image = 0;
  while (turns != 0) image |= 1U << face_turn_number(symmetry(face_turn(take_turn(turns))));
  return image;
}

std::vector<View> distinct_views(const PieceCube& cube, TurnSet allowed) {
  std::vector<View> views;
  for (const bool is_inverse : {false, true}) {
    for (const Face axis : {Face::U, Face::R, Face::F}) {
      const int number = symmetry_to_vertical(axis);
      const Symmetry& symmetry = Symmetry::at(number);
      const View view{symmetry(is_inverse ? cube.inverse() : cube), number, is_inverse,
                      image_of(allowed, symmetry)};
      if (std::ranges::none_of(views,
                               [&](const View& known) { return are_equivalent(known, view); })) {
        views.push_back(view);
      }
    }
  }
  return views;
}

}  // namespace quarterturn
