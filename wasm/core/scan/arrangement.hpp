#pragma once

#include <array>
#include <vector>

#include "cube/face.hpp"

namespace quarterturn {

/// Which of six pictures shows a face, and the clockwise quarter turns that set it upright.
struct Placement {
  int picture = 0;
  int turns = 0;

  friend bool operator==(Placement, Placement) = default;
};

/// A placement for each face, in URFDLB order.
using Arrangement = std::array<Placement, 6>;

inline constexpr Arrangement as_given{{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}};

/// The cell of a picture that these clockwise quarter turns bring to `cell`. Cells count row by
/// row.
[[nodiscard]] int cell_before_turns(int size, int cell, int turns);

/// For each spot of the cube, its number among the cells of the six pictures.
[[nodiscard]] std::vector<int> sources_of_spots(int size, const Arrangement& arrangement);

/// Something for each cell of the six pictures, put into the order of the cube's spots.
template <class Cells>
[[nodiscard]] auto arranged(const Cells& cells, int size, const Arrangement& arrangement) {
  std::vector<typename Cells::value_type> spots;
  spots.reserve(cells.size());
  for (const int source : sources_of_spots(size, arrangement)) spots.push_back(cells[source]);
  return spots;
}

/// The 24 arrangements that make the same cube, each in another hold.
[[nodiscard]] std::vector<Arrangement> in_every_hold(const Arrangement& arrangement);

}  // namespace quarterturn
