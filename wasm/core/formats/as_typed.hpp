#pragma once

#include <string>
#include <string_view>

#include "formats/layout.hpp"

namespace quarterturn {

/// A color letter for each sticker of a text that may be no cube, and "?" for a stray symbol.
/// Empty unless the text has as many stickers as some cube.
[[nodiscard]] std::string colors_as_typed(std::string_view text);

/// A face letter or "?" for each sticker of a pattern, which is likeliest to be of `size`. Empty
/// unless the text is a pattern in face letters.
[[nodiscard]] std::string pattern_as_typed(std::string_view text, int size);

/// Whether the text is a state whose symbols are colors.
[[nodiscard]] bool is_typed_in_colors(std::string_view text, std::optional<Format> format);

/// Whether a text that stands where moves are expected is a solvable cube. Face letters with spaces
/// between them are moves, unless they name pieces.
[[nodiscard]] bool is_state_in_place_of_moves(std::string_view text);

}  // namespace quarterturn
