#include "solve/big/block_turns.hpp"

#include "notation/algebra.hpp"
#include "solve/big/frame.hpp"

namespace quarterturn::big {

Moves block_turns(int size, std::initializer_list<Blocks> all_blocks) {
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

Moves turns_beside_corner(int size) {
  Moves turns;
  for (const Face face : {Face::U, Face::R, Face::F}) {
    for (int last = 0; last < size - 1; ++last) {
      for (const int amount : {1, 2, 3})
        turns.push_back(Move::turn(face, amount, Layers::from(0, last)));
    }
  }
  return turns;
}

bool may_follow(Move first, Move second) {
  return axis_of(first.face) != axis_of(second.face) ||
         std::pair(first.face, first.layers.last) < std::pair(second.face, second.layers.last);
}

Moves in_block_turns(std::span<const Move> moves, int size) {
  Frame frame;
  Moves made;
  const auto make = [&](Face face, int amount, int last) {
    const Move turn = Move::turn(face, amount, Layers::from(0, last));
    made.push_back(last >= size / 2 ? frame.real_from_other_side(turn, size) : frame.real(turn));
  };
  for (const Move move : moves) {
    if (move.layers.first > 0) make(move.face, -move.amount, move.layers.first - 1);
    make(move.face, move.amount, move.layers.last);
  }
  return plainly(simplify(made, size));
}

}  // namespace quarterturn::big
