#pragma once

#include <vector>

#include "pieces/painting.hpp"

namespace quarterturn {

/// The stable public spelling of a code.
[[nodiscard]] std::string_view name(ProblemCode code);

/// Everything that keeps this from being a solvable cube, in the order of the codes. Above size 3
/// only the color counts are checked.
[[nodiscard]] std::vector<Problem> diagnose(const Painting& painting);

/// "top right front".
[[nodiscard]] std::string slot_in_words(PieceKind kind, int slot);

}  // namespace quarterturn
