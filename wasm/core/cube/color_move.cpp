#include "cube/color_move.hpp"

#include "cube/geometry.hpp"
#include "support/english.hpp"

namespace quarterturn {

std::string_view name(Turn turn) { return in_words(turn).id(); }

Message in_words(Turn turn) { return messages::turns[static_cast<int>(turn) - 1]; }

Result<void> check_centers(int size) {
  if (has_centers(size)) return {};
  return fail(ErrorCode::no_centers, {messages::no_centers, size_name(size)});
}

Moves around_centers(Move move, int size) {
  if (!move.layers.contains(size / 2)) return {move.from_nearer_face(size)};
  Moves moves;
  for (const Face side : {axis_of(move.face), opposite(axis_of(move.face))}) {
    const Move seen = move.seen_from(side, size);
    if (seen.layers.first == 0) continue;
    const int amount = seen.quarters() == 2 ? 2 : -seen.amount;
    moves.push_back(Move::turn(side, amount, Layers::from(0, seen.layers.first - 1)));
  }
  return moves;
}

Result<ColorSequence> to_color_moves(std::span<const Move> moves, Hold hold, int size) {
  if (const auto centers = check_centers(size); !centers) return pass_on(centers);
  ColorSequence result{{}, hold};
  for (const Move move : moves) {
    if (move.quarters() == 0) continue;
    for (const Move part : around_centers(move, size)) {
      result.moves.push_back(
          {result.hold.color(part.face), static_cast<Turn>(part.quarters()), part.layers});
    }
    result.hold = result.hold.after(move, size);
  }
  return result;
}

Result<Moves> from_color_moves(std::span<const ColorMove> moves, Hold hold, int size) {
  if (const auto centers = check_centers(size); !centers) return pass_on(centers);
  Moves result;
  for (const ColorMove move : moves) {
    if (move.layers.first > move.layers.last || move.layers.last >= size) {
      return fail(ErrorCode::no_such_layer, {messages::no_such_layer, size_name(size), size});
    }
    result.push_back(Move::turn(hold.side(move.color), static_cast<int>(move.turn), move.layers));
    hold = hold.after(result.back(), size);
  }
  return result;
}

}  // namespace quarterturn
