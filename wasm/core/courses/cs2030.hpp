#pragma once

#include "courses/ece462.hpp"

namespace quarterturn {

/// Reads the input of NUS CS2030's program: 54 labels, then face turns.
[[nodiscard]] Result<RunPart> parse_cs2030(std::string_view input);

/// What that program prints.
[[nodiscard]] std::string cs2030_output(const RunPart& run);

}  // namespace quarterturn
