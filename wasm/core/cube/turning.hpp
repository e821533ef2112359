#pragma once

#include <span>

#include "cube/move.hpp"
#include "cube/permutation.hpp"

namespace quarterturn {

/// Follows a permutation of a cube's stickers with `move`, whose layers must exist on that size.
void turn(Permutation& stickers, int size, Move move);

/// What `moves` do to the stickers.
[[nodiscard]] Permutation effect_of(std::span<const Move> moves, int size);

}  // namespace quarterturn
