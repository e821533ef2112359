#include "slips/outer_turns.hpp"

#include "cube/hold.hpp"

namespace quarterturn {

Moves as_outer_turns(std::span<const Move> moves, int size) {
  Moves turns;
  const Hold still;
  Hold rotated;  // as `moves` would have the cube by now
  const auto turn_block = [&](Face face, int amount, int count) {
    const Face side = still.side(rotated.color(face));
    if (count > size / 2) {
      rotated = rotated.rotated(Move::turn(face, amount));
      if (count < size)
        turns.push_back(Move::turn(opposite(side), amount, Layers::from(0, size - count - 1)));
    } else if (count > 0) {
      turns.push_back(Move::turn(side, amount, Layers::from(0, count - 1)));
    }
  };
  for (const Move move : moves) {
    turn_block(move.face, move.amount, move.layers.last + 1);
    turn_block(move.face, -move.amount, move.layers.first);
  }
  return turns;
}

}  // namespace quarterturn
