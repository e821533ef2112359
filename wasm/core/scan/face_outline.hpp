#pragma once

#include <array>

#include "scan/picture.hpp"

namespace quarterturn {

/// Where a cube's face is in a picture.
struct FaceOutline {
  int size;
  /// The face's outer corners, clockwise from its top left, taking the least roll as upright.
  std::array<Pixel, 4> corners;
};

}  // namespace quarterturn
