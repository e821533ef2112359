#pragma once

#include <vector>

#include "pieces/painting.hpp"

namespace quarterturn {

/// The stable public spelling of a code.
[[nodiscard]] std::string_view name(ProblemCode code);

/// Everything that keeps this from being a solvable cube, in the order of the codes. Above size 3
/// only the color counts are checked.
[[nodiscard]] std::vector<Problem> diagnose(const Painting& painting);

/// Whether a 2×2×2 or 3×3×3 has no problem, without the cost of putting one into words.
[[nodiscard]] bool is_solvable(const Painting& painting);

/// "top front right".
[[nodiscard]] std::string slot_in_words(PieceKind kind, int slot);

}  // namespace quarterturn
