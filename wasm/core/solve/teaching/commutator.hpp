#pragma once

#include "cube/cube.hpp"
#include "solve/job.hpp"

namespace quarterturn {

/// Solves a solvable 3×3×3 with commutators alone, after one quarter turn if its parity is odd.
/// The stages are "parity", "edges" and "corners".
[[nodiscard]] Solution solve_by_commutators(const Cube& cube);

}  // namespace quarterturn
