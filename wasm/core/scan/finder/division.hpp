#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace quarterturn::finder {

/// How a face is divided along either side. Lengths are in inner layers, from the face's middle.
/// Layers -1 and `size` are where the face would go on if it were larger.
struct Division {
  int size;
  /// The thickness of the two outer layers, which is greater on most big cubes.
  double rim = 1;

  /// The divisions that cubes of this size are made with.
  [[nodiscard]] static std::vector<Division> all_of_size(int size) {
    constexpr double rim_step = 0.1;
    std::vector<Division> all{{size}};
    for (int steps = 1; size > 3 && steps < size; ++steps)
      all.push_back({size, 1 + steps * rim_step});
    return all;
  }

  [[nodiscard]] double half_side() const { return size / 2.0 - 1 + rim; }
  [[nodiscard]] double thickness(int layer) const {
    return layer <= 0 || layer >= size - 1 ? rim : 1;
  }
  [[nodiscard]] double middle(int layer) const {
    const double even = layer - (size - 1) / 2.0;
    const double into_rim = std::max(0.0, std::abs(even) - (size / 2.0 - 1));
    return even + std::copysign(into_rim * (rim - 1), even);
  }
  /// `place` must be finite and near the face.
  [[nodiscard]] int layer_at(double place) const {
    const double into_rim = std::max(0.0, std::abs(place) - (size / 2.0 - 1));
    const double even = place - std::copysign(into_rim * (1 - 1 / rim), place);
    return static_cast<int>(std::floor(even + size / 2.0));
  }
};

}  // namespace quarterturn::finder
