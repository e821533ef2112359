#pragma once

#include <string_view>

#include "cube/move.hpp"

namespace quarterturn::big {

/// Sequences that exchange a few wings and keep the centers solved, as written for the 5×5×5: those
/// that people learn, and a few shorter ones. What they do to the 3×3×3 does not matter.
[[nodiscard]] std::span<const std::string_view> parity_sequences();

/// The layers that a sequence's wide turns may stand for: each ring of wings and both together,
/// with the outer layer and without.
[[nodiscard]] std::vector<Layers> wing_layers(int size);

/// The sequence on those layers, in each hold, mirrored and backward. Outer turns at either end are
/// left out.
[[nodiscard]] std::vector<Moves> forms_of(std::string_view sequence, Layers layers, int size);

}  // namespace quarterturn::big
