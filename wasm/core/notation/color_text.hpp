#pragma once

#include "cube/color_move.hpp"
#include "notation/sequence.hpp"

namespace quarterturn {

/// Reads "Green counter-clockwise, blue double" as moves for a cube held as `hold`.
[[nodiscard]] Result<Sequence> parse_color_text(std::string_view text, Hold hold, int size);

/// Reads "clockwise", "anti-clockwise", "double" and their like.
[[nodiscard]] Result<Turn> parse_turn(std::string_view text, Span span = {});

/// "orange clockwise", or "orange clockwise layers 1-2".
[[nodiscard]] Message in_words(ColorMove move);
[[nodiscard]] std::string print(ColorMove move);

}  // namespace quarterturn
