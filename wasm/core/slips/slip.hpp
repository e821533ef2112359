#pragma once

#include <string_view>
#include <vector>

#include "cube/move.hpp"

namespace quarterturn {

/// What can go wrong at one step, when someone follows a solution on a real cube.
enum class SlipKind : std::uint8_t { direction, amount, skipped, repeated, face, layers, hold };

/// The stable spelling of a kind.
[[nodiscard]] std::string_view name(SlipKind kind);

struct Slip {
  SlipKind kind = SlipKind::skipped;
  Moves instead;  ///< What was made in place of the step's move.
};

/// The slips that people make of `move`, the likelier kinds first.
[[nodiscard]] std::vector<Slip> likely_slips(Move move, int size);

}  // namespace quarterturn
