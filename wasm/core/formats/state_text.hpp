#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/layout.hpp"
#include "pieces/painting.hpp"

namespace quarterturn {

enum class Alphabet : std::uint8_t { colors, faces, other };

/// A text with the right number of stickers, before anything is asked of their colors.
struct StateText {
  Painting painting;
  Format format = Format::facelets;
  Alphabet alphabet = Alphabet::other;
  std::vector<std::string> symbols;  ///< For each paint, as the text spells it.
  std::vector<Span> spans;           ///< For each spot.
  std::vector<int> labels;           ///< For each spot, in the cs2030 format.
};

/// Reads any format with one symbol a sticker. With none named, the text's shape decides.
[[nodiscard]] Result<StateText> read_symbols(std::string_view text, std::optional<Format> format);

/// Writes one symbol for each spot, in the order and on the lines of `format`.
[[nodiscard]] std::string write_symbols(int size, std::span<const int> paints,
                                        std::span<const std::string> symbols, Format format);

}  // namespace quarterturn
