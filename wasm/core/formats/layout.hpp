#pragma once

#include <vector>

#include "cube/geometry.hpp"

namespace quarterturn {

enum class Format : std::uint8_t { facelets, colors, net, ece462, cs2030 };

[[nodiscard]] Result<Format> parse_format(std::string_view name);
[[nodiscard]] std::string_view name(Format format);

/// Refuses a format that has no room for this size.
[[nodiscard]] Result<void> check_fits(Format format, int size);

/// The spots in the order in which a format lists them.
[[nodiscard]] std::vector<int> reading_order(Format format, int size);

/// For a format whose picture has a band of `band` faces below the first: `face_by_face` in the
/// order in which the picture's lines show it.
[[nodiscard]] std::vector<int> line_by_line(std::span<const int> face_by_face, int size, int band);

}  // namespace quarterturn
