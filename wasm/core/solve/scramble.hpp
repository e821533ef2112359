#pragma once

#include "pieces/piece_cube.hpp"
#include "support/random.hpp"

namespace quarterturn {

/// Uniform among the solvable 3×3×3 positions. Released seeds depend on the order of its draws.
[[nodiscard]] PieceCube random_position(Random& random);

/// Uniform among the positions that take at least two moves, as the WCA's rule 4b3 asks.
[[nodiscard]] PieceCube random_scrambled_position(Random& random);

/// For sizes 4 to 7: outer-block turns, none of which merges with an earlier one.
[[nodiscard]] Moves random_moves(int size, Random& random);

}  // namespace quarterturn
