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
[[nodiscard]] inline Moves block_turns(int size, std::initializer_list<Blocks> all_blocks) {
  Moves moves;
  for (const Blocks& blocks : all_blocks) {
    for (const Face face : all_faces) {
      if (2 * blocks.width == size && face != axis_of(face)) continue;
      for (const int amount : {1, 2, 3}) {
        const auto axes = amount == 2 ? blocks.half_turn_axes : blocks.quarter_turn_axes;
        if (axes.contains(letter(axis_of(face))))
          moves.push_back(Move::turn(face, amount, Layers::from(0, blocks.width - 1)));
      }
    }
  }
  return moves;
}

}  // namespace quarterturn::big
