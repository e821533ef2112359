#pragma once

#include "support/error.hpp"
#include "support/scanner.hpp"

namespace quarterturn {

/// Skips what people put between moves in every dialect: white space, periods, semicolons,
/// comments, and the numbers of a list ("1."). Fails on a comment that never ends.
[[nodiscard]] Result<void> skip_filler(Scanner& scanner);

}  // namespace quarterturn
