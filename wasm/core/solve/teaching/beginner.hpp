#pragma once

#include "cube/cube.hpp"
#include "search/pruning.hpp"
#include "solve/job.hpp"

namespace quarterturn {

/// Solves a solvable 2×2×2 or 3×3×3 layer by layer, as a person learns it. There are always four
/// stages, or eight; one whose work is done already has no steps.
[[nodiscard]] Solution solve_as_beginner(search::PruningCache& cache, const Cube& cube);

}  // namespace quarterturn
