#pragma once

#include <memory>

#include "solve/big_cubes.hpp"
#include "solve/job.hpp"
#include "solve/options.hpp"
#include "solve/tables/tables.hpp"
#include "solve/teacher.hpp"

namespace quarterturn {

/// Hands out jobs, and owns the tables that they share: it must outlive them.
class Solver {
 public:
  /// For every size and method.
  Solver();
  /// It refuses what needs a part that is null, and a program that makes no other Solver links none
  /// of that part's code.
  Solver(std::unique_ptr<BigCubes> big_cubes, std::shared_ptr<Teacher> teacher)
      : big_cubes_(std::move(big_cubes)), teacher_(std::move(teacher)) {}

  /// Refuses a cube that cannot be solved.
  [[nodiscard]] Result<std::unique_ptr<Job>> solve(const Cube& cube,
                                                   const SolveOptions& options = {});

  /// The job's "solution" is the scramble.
  [[nodiscard]] Result<std::unique_ptr<Job>> scramble(int size, std::string_view seed);
  /// The same, to a uniformly random state. For sizes up to 4; below that, all scrambles are such.
  [[nodiscard]] Result<std::unique_ptr<Job>> scramble_to_random_state(int size,
                                                                      std::string_view seed);

  /// The deep tables, to build or to fill from a saved copy. Jobs use them as soon as they are
  /// whole, also jobs that are under way. It fails if there is too little memory.
  [[nodiscard]] Result<DeepTables*> deep_tables();
  /// Frees them, as when a saved copy turns out to be damaged.
  void discard_deep_tables();

  [[nodiscard]] Tables& tables();
  [[nodiscard]] const PocketSolver& pocket(Metric metric);

  [[nodiscard]] Result<BigCubes*> big_cubes();
  [[nodiscard]] Result<Teacher*> teacher();

 private:
  std::unique_ptr<BigCubes> big_cubes_;
  std::shared_ptr<Teacher> teacher_;
  std::unique_ptr<Tables> tables_;
  std::array<std::unique_ptr<PocketSolver>, 2> pockets_;
};

}  // namespace quarterturn
