#pragma once

#include <initializer_list>

#include "cube/move.hpp"

namespace quarterturn::big {

/// Turns of the outer blocks of one width. Axes are named by U, R and F.
struct Blocks {
  int width = 1;
  std::string_view quarter_turn_axes;
  std::string_view half_turn_axes = "URF";
};

/// Of the two halves of an even cube only one turns: the other would do the same.
[[nodiscard]] Moves block_turns(int size, std::initializer_list<Blocks> all_blocks);

/// Every turn, made from the side that leaves the down-back-left corner alone. Then a solved cube
/// has just one hold that can be met.
[[nodiscard]] Moves turns_beside_corner(int size);

/// Whether two turns in a row are in the one order that is tried for turns on one axis.
[[nodiscard]] bool may_follow(Move first, Move second);

/// The same but for the hold, in outer and wide turns of at most half the cube.
[[nodiscard]] Moves in_block_turns(std::span<const Move> moves, int size);

}  // namespace quarterturn::big
