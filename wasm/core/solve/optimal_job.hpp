#pragma once

#include "solve/fast_job.hpp"

namespace quarterturn {

/// Closes in from both sides: two-phase lowers the best length, and iterative deepening raises the
/// bound. If they meet, the deepest and by far longest iteration is never run.
class OptimalJob : public Job {
 public:
  OptimalJob(Tables& tables, const PieceCube& cube, TurnSet allowed)
      : tables_(tables),
        cube_(cube),
        allowed_(allowed),
        from_above_(tables, cube, allowed, FastJob::any_length) {}

  void build_tables(int budget) override { tables_.build(budget); }
  void search(int budget) override;

 private:
  Tables& tables_;
  PieceCube cube_;
  TurnSet allowed_;
  FastJob from_above_;
  std::optional<OptimalSearch> from_below_;
  unsigned steps_ = 0;
};

}  // namespace quarterturn
