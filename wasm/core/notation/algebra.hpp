#pragma once

#include "notation/sequence.hpp"

namespace quarterturn {

/// Keeps the brackets: the inverse of [A, B] is [B, A].
[[nodiscard]] Sequence inverse(Sequence sequence);

/// As seen in a mirror that exchanges the face `across` with its opposite.
[[nodiscard]] Sequence mirror(Sequence sequence, Face across = Face::R);

/// Merges and cancels turns of the same layers, also past other turns on the same axis.
[[nodiscard]] Moves simplify(std::span<const Move> moves, int size);

/// Doubles, because repeats can outgrow every integer.
struct MoveCounts {
  double htm = 0;  ///< An outer block counts 1, an inner one 2, a rotation nothing.
  double qtm = 0;  ///< The same, and a half turn counts twice.
  double stm = 0;  ///< Any block counts 1, a rotation nothing.
  double etm = 0;  ///< Every move counts 1.
};

[[nodiscard]] MoveCounts count_moves(const Sequence& sequence);
/// The same, but it refuses counts that outgrow even a double.
[[nodiscard]] Result<MoveCounts> finite_move_counts(const Sequence& sequence);

}  // namespace quarterturn
