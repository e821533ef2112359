#pragma once

#include <vector>

#include "pieces/painting.hpp"

namespace quarterturn {

/// Which stickers of an unsolvable painting a small repair can involve. It rules out nearly all of
/// a 7×7×7's 43,071 pairs without looking at the pieces again, and never one that would work.
class Suspects {
 public:
  explicit Suspects(const Painting& painting);

  /// Whether another color for this sticker alone might make the cube solvable.
  [[nodiscard]] bool may_be_miscolored(int spot) const { return stickers_[spot].is_surplus; }
  /// Whether exchanging these two might.
  [[nodiscard]] bool may_be_exchanged(int a, int b) const;

 private:
  struct Sticker {
    int orbit = 0;
    bool is_surplus = false;       ///< Its paint covers more than its share of the orbit.
    bool is_fixed_center = false;  ///< Changing it changes what all other colors mean.
  };

  std::vector<Sticker> stickers_;  ///< For each spot.
  /// For each problem, the spots of which one must change for it to go away.
  std::vector<std::vector<int>> faults_;
};

}  // namespace quarterturn
