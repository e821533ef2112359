#pragma once

#include <string>
#include <string_view>

namespace quarterturn {

/// A color letter for each sticker of a text that may be no cube, and "?" for a stray symbol.
/// Empty unless the text has as many stickers as some cube.
[[nodiscard]] std::string colors_as_typed(std::string_view text);

}  // namespace quarterturn
