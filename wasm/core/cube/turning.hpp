#pragma once

#include <span>
#include <vector>

#include "cube/move.hpp"
#include "cube/permutation.hpp"

namespace quarterturn {

/// Follows a permutation of a cube's stickers with `move`, whose layers must exist on that size.
void turn(Permutation& stickers, int size, Move move);

/// What `moves` do to the stickers.
[[nodiscard]] Permutation effect_of(std::span<const Move> moves, int size);

/// What the 24 rotations do to the stickers, in the order of `Hold::all_holds`.
[[nodiscard]] std::vector<Permutation> all_rotations(int size);

}  // namespace quarterturn
