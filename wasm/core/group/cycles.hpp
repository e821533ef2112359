#pragma once

#include "cube/permutation.hpp"
#include "support/error.hpp"

namespace quarterturn {

/// Each point goes to the next. Fixed points are left out.
using Cycles = std::vector<std::vector<int>>;

[[nodiscard]] Cycles cycles_of(const Permutation& permutation);
[[nodiscard]] std::int64_t order_of(const Permutation& permutation);
[[nodiscard]] bool is_odd(const Cycles& cycles);

/// Plain permutations move the points 1 to 200, few enough for every order to fit a double.
inline constexpr int plain_degree = 200;

/// Reads a product of cycles, left to right: "(1 2 3)(4 5)^2". "(123)" means (1 2 3).
[[nodiscard]] Result<Permutation> parse_cycles(std::string_view text);
/// The identity is "(1)".
[[nodiscard]] std::string print_cycles(const Permutation& permutation);

}  // namespace quarterturn
