#pragma once

#include "cube/face.hpp"
#include "scan/light_model.hpp"

namespace quarterturn {

struct ResolvedColors {
  std::vector<Color> colors;
  std::vector<int> doubtful;  ///< Spots whose own reading does not clearly bear out their color.
};

/// Decides the colors of all stickers of a cube of any size together, with no fixed thresholds.
[[nodiscard]] Result<ResolvedColors> resolve_colors(std::span<const Rgb> readings);

}  // namespace quarterturn
