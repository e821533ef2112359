#pragma once

#include "notation/dialect.hpp"

namespace quarterturn {

/// In the standard dialect.
[[nodiscard]] std::string print(Move move, int size);
/// In the standard dialect, with single spaces.
[[nodiscard]] std::string print(std::span<const Move> moves, int size);

/// Writes the dialects that have letters for moves, and keeps the brackets.
[[nodiscard]] Result<std::string> print_letters(const Sequence& sequence, Dialect dialect);

}  // namespace quarterturn
