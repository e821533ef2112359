#include "search/distance_table.hpp"

#include <algorithm>

namespace quarterturn::search {

DistanceTable::DistanceTable(const Coordinate& rows, const Coordinate& columns,
                             const MoveSet& moves, const Goal& goal)
    : rows_(&rows),
      columns_(&columns),
      moves_(&moves),
      width_(columns.count()),
      distances_(static_cast<std::size_t>(rows.count()) * width_, unreachable),
      counts_(2),
      unknown_(distances_.size()) {
  const std::vector<bool> is_row_met = rows.values_meeting(goal);
  const std::vector<bool> is_column_met = columns.values_meeting(goal);
  for (int row = 0; row < rows.count(); ++row) {
    for (int column = 0; is_row_met[row] && column < width_; ++column) {
      if (!is_column_met[column]) continue;
      distances_[row * width_ + column] = 0;
      ++counts_[0];
    }
  }
  unknown_ -= counts_[0];
}

bool DistanceTable::build(int budget) {
  while (!is_built_ && budget > 0) {
    // Merely reading a row is far cheaper than trying moves from it.
    budget -= 1 + width_ / 8 + (is_gathering_ ? gather_into(next_row_) : spread_from(next_row_));
    if (++next_row_ < rows_->count()) continue;
    next_row_ = 0;
    unknown_ -= counts_.back();
    // Dearer moves can leap over distances that have no entries.
    const auto latest =
        std::span(counts_).last(std::min<std::size_t>(moves_->highest_cost(), counts_.size()));
    is_built_ = unknown_ == 0 || std::ranges::max(latest) == 0;
    // Most entries that are left find a neighbor at their first few tries.
    is_gathering_ = unknown_ < 3 * static_cast<std::size_t>(counts_.back());
    if (!is_built_) counts_.push_back(0);
  }
  return is_built_;
}

int DistanceTable::spread_from(int row) {
  const int distance = static_cast<int>(counts_.size()) - 1;
  const int nearest = distance - moves_->highest_cost();
  const std::int32_t* const next_rows = rows_->successors(row);
  std::uint8_t* const distances = distances_.data();
  int tries = 0;
  int found = 0;
  for (int column = 0; column < width_; ++column) {
    const int own = distances[row * width_ + column];
    if (own < nearest || own >= distance) continue;
    const std::int32_t* const next_columns = columns_->successors(column);
    for (int move = 0; move < moves_->count(); ++move, ++tries) {
      std::uint8_t& neighbor = distances[next_rows[move] * width_ + next_columns[move]];
      if (neighbor != unreachable || own + moves_->cost(move) != distance) continue;
      neighbor = distance;
      ++found;
    }
  }
  counts_.back() += found;
  return tries;
}

int DistanceTable::gather_into(int row) {
  const int distance = static_cast<int>(counts_.size()) - 1;
  const std::int32_t* const next_rows = rows_->successors(row);
  std::uint8_t* const distances = distances_.data();
  int tries = 0;
  int found = 0;
  for (int column = 0; column < width_; ++column) {
    std::uint8_t& own = distances[row * width_ + column];
    if (own != unreachable) continue;
    const std::int32_t* const next_columns = columns_->successors(column);
    for (int move = 0; move < moves_->count(); ++move, ++tries) {
      const int neighbor = distances[next_rows[move] * width_ + next_columns[move]];
      if (neighbor + moves_->cost(move) != distance) continue;
      own = distance;
      ++found;
      break;
    }
  }
  counts_.back() += found;
  return tries;
}

double DistanceTable::mean() const {
  double sum = 0;
  for (int distance = 0; distance < std::ssize(counts_); ++distance)
    sum += 1.0 * distance * counts_[distance];
  return sum / static_cast<double>(std::max<std::size_t>(distances_.size() - unknown_, 1));
}

}  // namespace quarterturn::search
