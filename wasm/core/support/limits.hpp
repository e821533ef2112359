#pragma once

#include <cstddef>

namespace quarterturn::limits {

inline constexpr int min_size = 2;
inline constexpr int max_size = 7;
inline constexpr std::size_t text_bytes = std::size_t{1} << 20;
inline constexpr int bracket_depth = 64;
inline constexpr int amount = 1'000'000'000;
inline constexpr int listed_moves = 100'000;

}  // namespace quarterturn::limits
