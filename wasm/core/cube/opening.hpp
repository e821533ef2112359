#pragma once

#include "cube/move.hpp"
#include "support/random.hpp"

namespace quarterturn {

/// The start of a scramble that leads to a given cube. With it, the scramble is no known sequence
/// undone.
struct Opening {
  Moves moves;
  /// For the rest of the scramble: all but the last move's, which could take that move back.
  std::vector<Face> faces_left;
};

/// Turns of the four sides, of which none cancel.
[[nodiscard]] Opening random_opening(int length, Random& random);

}  // namespace quarterturn
