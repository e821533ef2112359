#pragma once

#include "slips/story.hpp"

namespace quarterturn {

/// One face of the real cube. The first face that is shown, whichever that is, counts as the front.
struct ShownFace {
  Face side = Face::F;
  std::vector<Color> colors;  ///< Row by row, as in a facelet string.
};

struct SlipFinding {
  /// How many different cubes the stories that fit leave. Only 1 settles it.
  int cube_count = 0;
  /// Once it is settled: all that leave that cube, the likeliest first. No face can tell them
  /// apart.
  std::vector<Story> stories;
  /// Of the sides not shown yet, the one that tells most.
  std::optional<Face> next_side;
};

/// Which single slip explains the faces. The cube may be held in any way when the first is shown.
[[nodiscard]] SlipFinding find_slip(const Walk& walk, std::span<const ShownFace> faces);

}  // namespace quarterturn
