#pragma once

#include "formats/state_text.hpp"

/// Reid's strings, which name the piece in each slot of a 3×3×3.
namespace quarterturn {

/// Whether most of its words are what edges and corners would be.
[[nodiscard]] bool looks_like_pieces(std::string_view text);

[[nodiscard]] Result<StateText> read_pieces(std::string_view text);

/// Each paint is written as the face whose center has it.
[[nodiscard]] std::string write_pieces(std::span<const int> paints);

}  // namespace quarterturn
