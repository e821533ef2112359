#pragma once

#include <vector>

#include "solve/tables/phase2.hpp"

namespace quarterturn {

/// How many turns of phase 2 the corners and the slice need by themselves. It is small enough for
/// the fastest cache, and reaches further than the perimeter. Until it is built, it says 0.
class CornerDistances {
 public:
  explicit CornerDistances(const Phase2& phase)
      : phase_(phase),
        distances_(static_cast<std::size_t>(phase.classes().count()) * Phase2::slice_keys) {}

  [[nodiscard]] int of(Phase2::State state) const {
    return std::max(distances_[phase_.corner_key(state, state.corners)] - 1, 0);
  }

  /// Goes on with the breadth-first search for about `budget` positions.
  void build(int budget);
  [[nodiscard]] bool is_built() const { return next_ > 0 && queue_.empty(); }

 private:
  void reach(Phase2::State state, int distance);

  const Phase2& phase_;
  std::vector<std::uint8_t> distances_;  ///< One more than the distance; 0 if it is not known yet.
  std::vector<Phase2::State> queue_;
  std::size_t next_ = 0;
};

}  // namespace quarterturn
