#include "notation/effort.hpp"

#include <cstdlib>

namespace quarterturn {
namespace {

/// In the order of Face. Fingers that rest on the sides reach the back worst.
constexpr std::array face_efforts{1.0, 1.0, 1.4, 1.4, 1.2, 2.2};
/// By axis: E, M and S.
constexpr std::array slice_efforts{2.2, 1.3, 2.0};
constexpr double rotation_effort = 1.8;
constexpr double wide_turn_extra = 0.2;
constexpr double half_turn_factor = 1.4;
constexpr double regrip_effort = 1;

double effort_of_turn(Move move, int size) {
  const double amount = move.quarters() == 2 ? half_turn_factor : 1;
  if (move.is_rotation(size)) return rotation_effort * amount;
  if (move.layers.first > 0) return slice_efforts[index(axis_of(move.face))] * amount;
  return (face_efforts[index(move.face)] + (move.layers.last > 0 ? wide_turn_extra : 0)) * amount;
}

/// Turns a wrist, which is `bend` quarters from rest. False if the hand has to let go first.
bool turn_wrist(int& bend, Move move) {
  const int half_turn = bend > 0 ? -2 : 2;
  const int way = move.quarters() == 2 ? half_turn : move.amount;
  const bool reaches = std::abs(bend + way) <= 1;
  bend = reaches ? bend + way : way / std::abs(way);
  return reaches;
}

}  // namespace

double effort_of(std::span<const Move> moves, int size) {
  double effort = 0;
  int right_wrist = 0;
  int left_wrist = 0;
  for (const Move given : moves) {
    if (given.quarters() == 0) continue;
    const Move move = given.from_nearer_face(size);
    effort += effort_of_turn(move, size);
    if (move.is_rotation(size)) {
      right_wrist = left_wrist = 0;
    } else if (axis_of(move.face) == Face::R && move.layers.first == 0) {
      if (!turn_wrist(move.face == Face::R ? right_wrist : left_wrist, move))
        effort += regrip_effort;
    }
  }
  return effort;
}

}  // namespace quarterturn
