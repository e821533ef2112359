#pragma once

#include "search/pruning.hpp"

namespace quarterturn {

struct CrossStep {
  int edge = 0;
  Moves moves;  ///< They bring it home, and restore the edges that were home before.
};

/// Brings the four top edges home, the easiest first, each in the fewest face turns. `homes` has
/// the home of each spot's sticker.
[[nodiscard]] std::vector<CrossStep> plan_cross(search::PruningCache& cache, Permutation homes);

}  // namespace quarterturn
