#include "solve/search/optimal.hpp"

namespace quarterturn {

OptimalSearch::OptimalSearch(const Tables& tables, const PieceCube& cube, TurnSet allowed)
    : tables_(tables), cube_(cube), allowed_(allowed) {
  for (int axis = 0; axis < 3; ++axis) {
    const Symmetry& symmetry = Symmetry::at(symmetry_to_vertical(all_faces[axis]));
    start_[axis] = Phase1::State::of(symmetry(cube));
    for (int turn = 0; turn < face_turn_count; ++turn) {
      turn_images_[axis][turn] = face_turn_number(symmetry(face_turn(turn)));
    }
  }
  const auto is_too_far = [this](Phase1::State state) {
    return !tables_.may_be_within(state, length_);
  };
  while (std::ranges::any_of(start_, is_too_far)) ++length_;
}

std::optional<Moves> OptimalSearch::step(int budget) {
  if (depth_ < 0 && length_ > 0) push(start_, all_turns);
  if (length_ == 0 && cube_ == PieceCube()) return Moves();
  for (budget_ = budget; depth_ >= 0;) {
    if (budget_ <= 0) return std::nullopt;
    Frame& frame = stack_[depth_];
    if (frame.untried == 0) {
      --depth_;
      continue;
    }
    const int turn = take_turn(frame.untried);
    path_[depth_] = turn;
    if (depth_ + 1 < length_) {
      std::array<Phase1::State, 3> child;
      for (int axis = 0; axis < 3; ++axis)
        child[axis] = tables_.phase1.after(frame.axes[axis], turn_images_[axis][turn]);
      push(child, turns_after(turn));
    } else if (budget_ -= length_; path_solves()) {
      return AxisView{}.restore(std::span(path_).first(length_));
    }
  }
  ++length_;
  return std::nullopt;
}

void OptimalSearch::push(const std::array<Phase1::State, 3>& axes, TurnSet turns) {
  const int remaining = length_ - (++depth_ + 1);
  turns &= allowed_;
  budget_ -= std::popcount(turns);
  const auto is_within = [&](int axis, int turn, int distance) {
    return tables_.may_be_within(tables_.phase1.after(axes[axis], turn_images_[axis][turn]),
                                 distance);
  };
  for (int axis = 0; axis < 3; ++axis)
    turns = turns_where(turns, [&](int turn) { return is_within(axis, turn, remaining); });
  // A solution's last turn is a domino turn of its own axis, so on that axis phase 1 ends earlier.
  turns = turns_where(turns, [&](int turn) {
    return remaining == 0 || is_within(0, turn, remaining - 1) ||
           is_within(1, turn, remaining - 1) || is_within(2, turn, remaining - 1);
  });
  stack_[depth_] = {axes, turns};
}

bool OptimalSearch::path_solves() const {
  PieceCube cube = cube_;
  for (const int turn : std::span(path_).first(length_)) cube = cube * face_turn_effect(turn);
  return cube == PieceCube();
}

}  // namespace quarterturn
