#include "cube/move.hpp"

namespace quarterturn {

Moves inverse(std::span<const Move> moves) {
  Moves result;
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) result.push_back(move->inverse());
  return result;
}

void append(Moves& moves, std::span<const Move> more) {
  for (const Move move : more) moves.push_back(move);
}

}  // namespace quarterturn
