#pragma once

#include <cstdint>
#include <span>

namespace quarterturn {

/// A view of a photo or a camera frame: red, green, blue and alpha for each pixel, row by row.
/// Alpha is ignored.
struct Picture {
  int width;
  int height;
  std::span<const std::uint8_t> rgba;

  /// Whether it has a pixel, and four bytes for each.
  [[nodiscard]] bool is_whole() const {
    return width > 0 && height > 0 &&
           rgba.size() / 4 / static_cast<std::size_t>(width) >= static_cast<std::size_t>(height);
  }
};

/// A place in a picture, in pixels from its top left corner. The first pixel's middle is at
/// (0.5, 0.5).
struct Pixel {
  double x;
  double y;
};

}  // namespace quarterturn
