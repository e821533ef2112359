#pragma once

#include "solve/big/phase.hpp"

namespace quarterturn::big {

/// The phases that reduce a cube of size 4 to 7 to a 3×3×3 that can be solved. Their tables are not
/// built yet. docs/big-cubes.md explains them.
[[nodiscard]] std::vector<Phase> phases_for(int size);

}  // namespace quarterturn::big
