#pragma once

#include "pieces/painting.hpp"

namespace quarterturn {

/// What hands do to a real cube that was put together wrongly.
struct HandFix {
  /// A twisted corner, a flipped edge or swapped pieces.
  ProblemCode problem = ProblemCode::twisted_corner;
  /// The spots of one piece, or of two in turn. The second sticker of one piece goes where its
  /// first is; of two pieces, the first stickers change places.
  std::vector<int> spots;
  bool is_clockwise = false;  ///< Of a twist.
  std::vector<int> paints;    ///< Afterwards.
};

/// A fix for the first problem, unless that is one of the colors. Any piece would do, so one that
/// it brings home is chosen.
[[nodiscard]] std::optional<HandFix> fix_by_hand(const Painting& painting);

}  // namespace quarterturn
