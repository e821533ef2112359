#pragma once

#include "solve/search/two_phase.hpp"
#include "tables/threads.hpp"

namespace quarterturn {

/// Goes on with a two-phase search on all threads. Each takes the next start that is free, so
/// together they search in nearly the order that one would.
class TwoPhaseTeam {
 public:
  TwoPhaseTeam(const TwoPhaseSearch& begun, Threads& threads);

  /// Visits about `budget` positions for each thread. A solution is shorter than all before.
  [[nodiscard]] std::optional<Moves> step(int budget);
  [[nodiscard]] bool is_exhausted() const;

 private:
  /// No two share a cache line.
  struct alignas(128) Member {
    TwoPhaseSearch search;
    std::optional<Moves> found;
  };

  Threads& threads_;
  std::vector<Member> members_;
};

}  // namespace quarterturn
