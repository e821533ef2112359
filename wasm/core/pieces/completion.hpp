#pragma once

#include <span>
#include <vector>

namespace quarterturn {

inline constexpr int unpainted = -1;

/// Fills in the stickers of a half-entered cube that can have only one color, in any
/// scheme. Where the given ones already contradict each other, it fills in none.
[[nodiscard]] std::vector<int> fill_forced(int size, std::span<const int> paints);

/// Whether the stickers so far already rule out every solvable cube. A 2×2×2, whose few
/// stickers fit some scheme until late, is taken to have the Western one.
[[nodiscard]] bool is_contradictory(int size, std::span<const int> paints);

}  // namespace quarterturn
