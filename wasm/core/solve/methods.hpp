#pragma once

#include "solve/solver.hpp"

namespace quarterturn {

/// A row of the table of methods.
struct MethodEntry {
  Method method;
  std::string_view name;
  /// Gets a cube that can be solved, and refuses the options that the method cannot honor.
  Result<std::unique_ptr<Job>> (*start)(Solver& solver, const Cube& cube,
                                        const SolveOptions& options);
};

[[nodiscard]] const MethodEntry& entry_of(Method method);

}  // namespace quarterturn
