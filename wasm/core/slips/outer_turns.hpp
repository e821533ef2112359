#pragma once

#include "cube/move.hpp"

namespace quarterturn {

/// The same moves for a cube that is never rotated: each turns outer layers, and at most half of
/// all. The result differs from that of `moves` by a rotation.
[[nodiscard]] Moves as_outer_turns(std::span<const Move> moves, int size);

}  // namespace quarterturn
