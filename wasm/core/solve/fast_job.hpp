#pragma once

#include "solve/job.hpp"
#include "solve/search/optimal.hpp"
#include "solve/search/two_phase.hpp"

namespace quarterturn {

/// The default method: a shortest solution if there is one within 8 moves, else two-phase.
class FastJob : public Job {
 public:
  static constexpr int always_optimal_within = 8;
  /// As a `max_length`: take the first solution.
  static constexpr int any_length = 30;

  FastJob(Tables& tables, const PieceCube& cube, TurnSet allowed, int max_length)
      : tables_(tables), cube_(cube), allowed_(allowed), max_length_(max_length) {}

  void build_tables(int budget) override;
  void search(int budget) override;
  void hurry() override { patience_ = 0; }

 private:
  void step_short_search(int budget);
  void step_two_phase(TwoPhaseSearch& search, int budget);

  Tables& tables_;
  PieceCube cube_;
  TurnSet allowed_;
  int max_length_;
  int patience_ = 1'000'000;  ///< Positions left to visit before any solution is better than none.
  std::optional<OptimalSearch> short_search_;
  std::optional<TwoPhaseSearch> two_phase_;
};

}  // namespace quarterturn
