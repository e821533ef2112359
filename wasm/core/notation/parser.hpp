#pragma once

#include "notation/dialect.hpp"

namespace quarterturn {

/// Reads the dialects that write moves as letters.
[[nodiscard]] Result<Sequence> parse_letters(std::string_view text, int size, Dialect dialect);

}  // namespace quarterturn
