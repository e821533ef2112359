#pragma once

#include "cube/cube.hpp"

/// What hands can do to a cube, and turns cannot.
namespace quarterturn {

/// Twists the corner at `spot` clockwise, or flips the edge there.
[[nodiscard]] Cube turn_in_place(const Cube& cube, int spot);

/// Exchanges two corners or two edges, each keeping its orientation.
[[nodiscard]] Result<Cube> exchange_pieces(const Cube& cube, int a, int b);

}  // namespace quarterturn
