#pragma once

#include "cube/hold.hpp"
#include "search/goal.hpp"

namespace quarterturn::search {

/// One place in which a goal may be built. The cube is seen so that the goal is in its usual place,
/// so all six crosses, say, share their tables.
struct Target {
  Goal goal;
  Permutation start;  ///< The stickers, as seen that way.
  Hold view;          ///< The Western hold, rotated as the cube is for that.
};

}  // namespace quarterturn::search
