#pragma once

#include "cases/library.hpp"
#include "cube/cube.hpp"

namespace quarterturn {

/// A stretch of someone's own solution.
struct ReconstructedStage {
  std::string_view id;  ///< As in a solution of the same method. Each pair is an "f2l".
  int end = 0;          ///< How many of the moves are made by its end.
  /// Of the cross; of a pair's sides; of a block's side and bottom.
  std::vector<Color> colors;
  const NamedCase* known_case = nullptr;  ///< That it starts from, for the last layer.
};

/// Splits moves on a 3×3×3 into the stages of CFOP or Roux, as far as they go, whatever the colors,
/// the rotations and the centers. Empty if they follow neither, or are more than 1,000.
[[nodiscard]] std::vector<ReconstructedStage> reconstruct(const Cube& start,
                                                          std::span<const Move> moves);

}  // namespace quarterturn
