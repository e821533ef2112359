#pragma once

#include "solve/big/phase_chain.hpp"
#include "solve/big_cubes.hpp"

namespace quarterturn::big {

class BigSolver : public BigCubes {
 public:
  BigSolver(TableStore* store, Threads* threads)
      : store_(store), threads_(threads != nullptr ? *threads : one_thread_) {}

  [[nodiscard]] std::unique_ptr<Job> solve(Tables& tables, const Cube& cube,
                                           const SolveOptions& options) override;
  [[nodiscard]] std::unique_ptr<Job> scramble(Tables& tables, std::string_view seed) override;

 private:
  [[nodiscard]] std::shared_ptr<PhaseChain> chain_for(int size);
  [[nodiscard]] std::unique_ptr<Job> reduction_of(Tables& tables, const Cube& cube);
  [[nodiscard]] std::unique_ptr<Job> job_for(Tables& tables, const Cube& cube);

  TableStore* store_;
  Threads one_thread_;
  Threads& threads_;
  std::shared_ptr<PhaseChain> last_chain_;
  std::array<std::weak_ptr<PhaseChain>, 4> chains_in_use_;  ///< From size 4.
};

}  // namespace quarterturn::big
