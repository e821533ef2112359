#pragma once

#include "optimal/proof.hpp"
#include "solve/fast_job.hpp"
#include "solve/listing_job.hpp"

namespace quarterturn::optimal {

/// Closes in from both sides: two-phase lowers the best length, and the proof raises the bound. If
/// they meet, the deepest and by far longest pass is never run.
class ShortestJob : public Job {
 public:
  ShortestJob(ProofTables& tables, Tables& two_phase, Threads& threads, const PieceCube& cube,
              TurnSet allowed);

  void build_tables(int budget) override { two_phase_tables_.build(budget); }
  void search(int budget) override;

 private:
  [[nodiscard]] bool is_turn_of_two_phase(int best);

  Tables& two_phase_tables_;
  FastJob from_above_;
  Proof from_below_;
  unsigned steps_ = 0;
};

class AllShortestJob : public ListingJob {
 public:
  AllShortestJob(ProofTables& tables, Threads& threads, const PieceCube& cube, TurnSet allowed,
                 std::optional<int> max_length)
      : ListingJob(3),
        proof_(tables, threads, cube, allowed, Deepening::Order::fixed),
        cube_(cube),
        max_length_(max_length) {}

  void search(int budget) override;
  [[nodiscard]] std::size_t bytes() const override { return proof_.bytes(); }

 private:
  Proof proof_;
  PieceCube cube_;
  std::optional<int> max_length_;  ///< If none was given, that of the first solution.
  bool has_answered_ = false;
};

class PreparingJob : public Job {
 public:
  explicit PreparingJob(ProofTables& tables) : tables_(tables) {}

  void search(int budget) override;

 private:
  ProofTables& tables_;
};

}  // namespace quarterturn::optimal
