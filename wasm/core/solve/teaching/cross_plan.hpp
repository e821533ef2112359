#pragma once

#include "pieces/piece_cube.hpp"

namespace quarterturn {

struct CrossStep {
  int edge = 0;
  Moves moves;  ///< They bring it home, and restore the edges that were home before.
};

/// Brings the four top edges home, the easiest first, each in the fewest face turns.
[[nodiscard]] std::vector<CrossStep> plan_cross(PieceCube cube);

}  // namespace quarterturn
