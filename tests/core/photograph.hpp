#pragma once

#include "cube/face.hpp"
#include "scan/light_model.hpp"
#include "support/random.hpp"

namespace quarterturn {

/// What a camera reads: other shades than the resolver expects, each face in its own light.
inline std::vector<Rgb> photograph(std::span<const Color> colors, Random& random) {
  constexpr std::array<Rgb, 6> shades{{{225, 220, 210},
                                       {185, 35, 40},
                                       {40, 160, 70},
                                       {220, 205, 45},
                                       {230, 115, 30},
                                       {30, 80, 185}}};
  std::vector<Rgb> readings;
  double light = 1;
  for (const Color color : colors) {
    if (readings.size() % (colors.size() / 6) == 0) light = 0.6 + random.below(45) / 100.0;
    Rgb& reading = readings.emplace_back(shades[index(color)]);
    for (double& channel : reading) channel = channel * light + random.below(9) - 4;
  }
  return readings;
}

}  // namespace quarterturn
