#pragma once

#include "solve/big/phase_chain.hpp"
#include "solve/big/phase_search.hpp"

namespace quarterturn::big {

/// Takes a cube through a chain's phases, resumably. Each phase hands many partial solutions to the
/// next.
class Reduction {
 public:
  /// The chain must be built, and outlive it. `effort` multiplies each phase's limits, and each
  /// `salt` leads to other solutions.
  Reduction(Threads& threads, const PhaseChain& chain, Permutation stickers, double effort,
            std::uint32_t salt);

  /// Looks at about `budget` distances on each thread. True once `partials` are reduced cubes.
  bool step(int budget);
  /// Shortest first.
  [[nodiscard]] std::span<const PartialSolution> partials() const { return partials_; }
  /// From 0 to 1.
  [[nodiscard]] double progress() const;
  /// For the phases that have not begun.
  void set_effort(double effort) { effort_ = effort; }

 private:
  void begin_phase();

  Threads& threads_;
  const PhaseChain& chain_;
  PartialSolution start_;
  double effort_;
  std::uint32_t salt_;
  std::size_t phase_ = 0;
  int failures_ = 0;  ///< Of this phase.
  std::vector<PartialSolution> partials_;
  std::unique_ptr<PhaseSearch> search_;
};

}  // namespace quarterturn::big
