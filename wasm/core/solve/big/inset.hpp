#pragma once

#include <algorithm>
#include <utility>

namespace quarterturn::big {

/// How many pieces lie between a spot and the nearest rim of its face, by row and by column.
[[nodiscard]] inline std::pair<int, int> inset_of(int size, int spot) {
  const int row = spot / size % size;
  const int column = spot % size;
  return std::minmax({std::min(row, size - 1 - row), std::min(column, size - 1 - column)});
}

[[nodiscard]] inline bool is_center(int size, int spot) { return inset_of(size, spot).first > 0; }

}  // namespace quarterturn::big
