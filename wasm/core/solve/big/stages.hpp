#pragma once

#include "cube/cube.hpp"
#include "solve/big/phase.hpp"
#include "solve/job.hpp"

namespace quarterturn::big {

/// A way that solves `start`, as a stage for each milestone that took any moves. What follows the
/// last of its phases is the 3×3×3.
[[nodiscard]] Solution in_stages(const Cube& start, const Way& way, std::span<const Phase> phases);

}  // namespace quarterturn::big
