#pragma once

#include <memory>

#include "solve/job.hpp"
#include "solve/options.hpp"
#include "solve/tables/tables.hpp"

namespace quarterturn {

/// Hands out jobs, and owns the tables that they share: it must outlive them.
class Solver {
 public:
  /// Refuses a cube that cannot be solved.
  [[nodiscard]] Result<std::unique_ptr<Job>> solve(const Cube& cube,
                                                   const SolveOptions& options = {});

  /// The job's "solution" is the scramble.
  [[nodiscard]] Result<std::unique_ptr<Job>> scramble(int size, std::string_view seed);

  /// The deep tables, to build or to fill from a saved copy. Jobs use them as soon as they are
  /// whole, also jobs that are under way. It fails if there is too little memory.
  [[nodiscard]] Result<DeepTables*> deep_tables();
  /// Frees them, as when a saved copy turns out to be damaged.
  void discard_deep_tables();

  [[nodiscard]] Tables& tables();
  [[nodiscard]] const PocketSolver& pocket(Metric metric);

 private:
  std::unique_ptr<Tables> tables_;
  std::array<std::unique_ptr<PocketSolver>, 2> pockets_;
};

}  // namespace quarterturn
