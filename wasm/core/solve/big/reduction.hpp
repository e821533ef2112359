#pragma once

#include "solve/big/beam.hpp"
#include "solve/big/plan.hpp"

namespace quarterturn::big {

/// Takes a cube through a plan's phases, resumably. Each phase hands many ways to the next.
class Reduction {
 public:
  /// The plan must be built, and outlive it. `effort` multiplies the width of each beam, and each
  /// `salt` leads to other ways.
  Reduction(const Plan& plan, Permutation stickers, double effort, std::uint32_t salt);

  /// Looks at about `budget` distances. True once `ways` are reduced cubes.
  bool step(int budget);
  /// Shortest first.
  [[nodiscard]] std::span<const Way> ways() const { return ways_; }
  /// From 0 to 1.
  [[nodiscard]] double progress() const;
  /// For the phases that have not begun.
  void set_effort(double effort) { effort_ = effort; }

 private:
  void begin_phase();

  const Plan& plan_;
  Way start_;
  double effort_;
  std::uint32_t salt_;
  std::size_t phase_ = 0;
  int failures_ = 0;  ///< Of this phase.
  std::vector<Way> ways_;
  std::optional<Beam> beam_;
};

}  // namespace quarterturn::big
