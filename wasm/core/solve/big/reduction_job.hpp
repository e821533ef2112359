#pragma once

#include "solve/big/finish.hpp"
#include "solve/big/reduction.hpp"
#include "solve/job.hpp"

namespace quarterturn::big {

/// Solves a big cube by reducing it to a 3×3×3, and then does so again and again, with more
/// effort each time, for as long as it is stepped.
class ReductionJob : public Job {
 public:
  /// The cube's stickers must have their true identities, and an odd cube's centers must be home.
  /// With no chain, the cube must be reduced already.
  ReductionJob(Threads& threads, Tables& tables, std::shared_ptr<PhaseChain> chain, Cube cube);

  void build_tables(int budget) override;
  void search(int budget) override;
  void hurry() override;

 private:
  [[nodiscard]] bool has_tables() const;
  void reduce(int budget);
  void step_finish(Finish& finish, int budget);
  [[nodiscard]] double effort() const;

  Threads& threads_;
  Tables& tables_;
  std::shared_ptr<PhaseChain> chain_;
  Cube cube_;
  bool has_small_tables_ = false;
  bool is_hurried_ = false;
  int round_ = 0;
  int best_length_ = 1000;
  double finish_budget_ = 0;  ///< Positions left for this round's 3×3×3s.
  std::optional<Reduction> reduction_;
  std::optional<Finish> finish_;
};

}  // namespace quarterturn::big
