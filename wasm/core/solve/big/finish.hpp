#pragma once

#include "solve/big/phase.hpp"
#include "solve/search/two_phase.hpp"
#include "tables/threads.hpp"

namespace quarterturn::big {

/// The 3×3×3 that a big cube is, if its centers are solved, its edges joined, and no parity is
/// left.
[[nodiscard]] std::optional<PieceCube> as_three_by_three(const Cube& cube);

/// Solves the 3×3×3s that several reductions end in, side by side. A short solution turns up sooner
/// among many cubes than deep in the search for one.
class Finish {
 public:
  /// `partials` must reduce `start`. Only totals below `to_beat` count.
  Finish(Threads& threads, const Tables& tables, const Cube& start,
         std::span<const PartialSolution> partials, int to_beat);

  /// Visits about `budget` positions in all, so that the answers do not depend on the threads. It
  /// may find a way to solve the cube in fewer moves than all before.
  [[nodiscard]] std::optional<PartialSolution> step(int budget);
  [[nodiscard]] bool is_exhausted() const { return entries_.empty(); }

 private:
  struct Entry {
    PartialSolution partial;
    std::unique_ptr<TwoPhaseSearch> search;
    std::optional<Moves> found;  ///< In this step.
  };

  Threads& threads_;
  std::vector<Entry> entries_;
};

}  // namespace quarterturn::big
