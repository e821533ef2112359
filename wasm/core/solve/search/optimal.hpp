#pragma once

#include <optional>

#include "solve/search/axis_view.hpp"
#include "solve/tables/tables.hpp"

namespace quarterturn {

/// Iterative deepening, resumable. A solved cube is in the domino group of all three axes, so
/// the phase 1 tables bound its distance three times over.
class OptimalSearch {
 public:
  OptimalSearch(const Tables& tables, const PieceCube& cube, TurnSet allowed);

  /// Visits about `budget` positions. It returns early with a shortest solution, and whenever the
  /// lower bound rises.
  [[nodiscard]] std::optional<Moves> step(int budget);

  /// No solution is shorter than this.
  [[nodiscard]] int lower_bound() const { return length_; }

 private:
  static constexpr int longest = 32;

  struct Frame {
    std::array<Phase1::State, 3> axes;
    TurnSet untried = 0;
  };

  void push(const std::array<Phase1::State, 3>& axes, TurnSet turns);
  [[nodiscard]] bool path_solves() const;

  const Tables& tables_;
  PieceCube cube_;
  TurnSet allowed_;
  std::array<Phase1::State, 3> start_;
  /// For each axis, what a turn looks like with that axis upright.
  std::array<std::array<std::uint8_t, face_turn_count>, 3> turn_images_{};
  int length_ = 0;
  int depth_ = -1;
  int budget_ = 0;
  std::array<Frame, longest> stack_{};
  std::array<std::uint8_t, longest> path_{};
};

}  // namespace quarterturn
