#pragma once

#include "pieces/painting.hpp"

namespace quarterturn {

struct Repair {
  std::string message;
  std::vector<int> paints;
};

/// Solvable cubes that one likely mistake would have turned into this one, the likeliest first.
/// For the 2×2×2 and the 3×3×3.
[[nodiscard]] std::vector<Repair> find_repairs(const Painting& painting);

}  // namespace quarterturn
