#pragma once

#include "search/coordinate.hpp"

namespace quarterturn::search {

/// How far each pair of values of two coordinates is from the goal. All three must outlive it.
class DistanceTable {
 public:
  static constexpr std::uint8_t unreachable = 255;

  DistanceTable(const Coordinate& rows, const Coordinate& columns, const MoveSet& moves,
                const Goal& goal);

  /// Goes on with the breadth-first search for about `budget` moves. True once it is done.
  bool build(int budget);

  [[nodiscard]] const Coordinate& rows() const { return *rows_; }
  [[nodiscard]] const Coordinate& columns() const { return *columns_; }
  [[nodiscard]] int at(int row, int column) const { return distances_[row * width_ + column]; }

  [[nodiscard]] std::size_t bytes() const { return distances_.size(); }
  /// How many entries lie at each distance.
  [[nodiscard]] std::span<const int> counts() const { return counts_; }
  [[nodiscard]] double mean() const;

 private:
  /// Each gives the number of moves that it tried.
  int spread_from(int row);
  int gather_into(int row);

  const Coordinate* rows_;
  const Coordinate* columns_;
  const MoveSet* moves_;
  int width_;
  std::vector<std::uint8_t> distances_;
  std::vector<int> counts_;  ///< The last is of the distance that is being filled in.
  std::size_t unknown_;
  int next_row_ = 0;
  bool is_gathering_ = false;
  bool is_built_ = false;
};

}  // namespace quarterturn::search
