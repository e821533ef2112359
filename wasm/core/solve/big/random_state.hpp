#pragma once

#include "cube/cube.hpp"
#include "support/random.hpp"

namespace quarterturn::big {

/// Uniform among the solvable 4×4×4s. Released seeds depend on the order of its draws.
[[nodiscard]] Cube random_four(Random& random);

/// From any solution of a 4×4×4, moves that lead from the solved cube to exactly that one, held as
/// it is. So a seed's state does not depend on which solution was found.
[[nodiscard]] Moves scramble_from_solution(const Cube& cube, Moves solution);

}  // namespace quarterturn::big
