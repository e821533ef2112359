#pragma once

#include "cube/cube.hpp"

namespace quarterturn::big {

inline constexpr int nearby_turns = 4;

/// A shortest way to make the cube look like the target in some hold, if that takes at most
/// `nearby_turns` outer and wide turns. It needs no tables.
[[nodiscard]] std::optional<Moves> solve_if_nearby(const Cube& cube, const Cube& target);

}  // namespace quarterturn::big
