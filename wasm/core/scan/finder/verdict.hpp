#pragma once

#include "scan/finder/grid.hpp"

namespace quarterturn::finder {

/// What the pixels say of a grid.
struct Verdict {
  /// The sum over the cells, each from -1 to 1 for how much it looks like a sticker. So a whole
  /// face beats any part of it, and also a larger grid that takes in its surroundings.
  double evidence;
  /// The mean of the same in the worst row or column.
  double worst_line;
  /// How many cells have a color that stickers do not.
  int odd_colors;
  /// The share of the borders between cells that show a seam.
  double seams;
};

/// Nothing if the grid is hopeless, or leaves the picture.
[[nodiscard]] std::optional<Verdict> judge(const Pyramid& pyramid, const Grid& grid);

/// Whether the pattern goes on past the grid, as on tiles, a keyboard or a larger face. A cube's
/// next face does not count: it is seen from the side, so its stickers are too narrow.
/// `chance_stickers` more cells around the grid than usual may look like stickers by chance.
[[nodiscard]] bool goes_on(const Pyramid& pyramid, const Grid& grid, int chance_stickers);

}  // namespace quarterturn::finder
