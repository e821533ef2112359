#pragma once

#include <memory>

#include "solve/job.hpp"
#include "solve/options.hpp"
#include "solve/tables/tables.hpp"

namespace quarterturn {

class Threads;

/// All that a Solver knows of sizes 4 to 7, so that it can be linked without them. The jobs use
/// `tables` for the 3×3×3 that a big cube is reduced to.
class BigCubes {
 public:
  BigCubes() = default;
  BigCubes(const BigCubes&) = delete;
  BigCubes& operator=(const BigCubes&) = delete;
  virtual ~BigCubes() = default;

  /// The cube, and the target if there is one, must be solvable.
  [[nodiscard]] virtual std::unique_ptr<Job> solve(Tables& tables, const Cube& cube,
                                                   const SolveOptions& options) = 0;
  /// The job's "solution" takes a solved 4×4×4 to a uniformly random state.
  [[nodiscard]] virtual std::unique_ptr<Job> scramble(Tables& tables, std::string_view seed) = 0;
};

/// A size's tables are kept until another size is asked for, and for as long as a job uses them.
/// They are saved in `store`, if there is one. The work is shared among `threads`, which must
/// outlive the jobs, and do not change the answers. With none, there is one thread.
[[nodiscard]] std::unique_ptr<BigCubes> make_big_cubes(TableStore* store = nullptr,
                                                       Threads* threads = nullptr);

}  // namespace quarterturn
