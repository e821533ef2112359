#include "scan/hungarian.hpp"

#include <utility>

namespace quarterturn {
namespace {

/// The cheapest matching of the rows so far. Prices prove it: no cost is below the sum of its
/// row's and its column's price, and each matched cost equals that sum.
class PricedMatching {
 public:
  explicit PricedMatching(const CostTable& costs)
      : costs_(costs),
        count_(static_cast<int>(costs.size())),
        row_prices_(count_),
        column_prices_(count_),
        row_of_(count_, none),
        column_of_(count_, none) {}

  /// Matches one more row, along the shortest path to a free column.
  void add(int new_row) {
    std::vector<Path> paths(count_);
    int column = extend(paths, new_row, 0);
    while (row_of_[column] != none) column = extend(paths, row_of_[column], paths[column].length);
    reprice(paths, new_row, paths[column].length);
    while (column != none) {
      row_of_[column] = paths[column].last_row;
      std::swap(column, column_of_[paths[column].last_row]);
    }
  }

  [[nodiscard]] const std::vector<int>& columns() const { return column_of_; }

 private:
  static constexpr int none = -1;

  /// The shortest known way from the new row to a column, in costs above the prices.
  struct Path {
    double length = 0;
    int last_row = none;
    bool is_final = false;
  };

  /// One step of Dijkstra's search: goes on from a row that is `length` away, and gives the
  /// nearest column that was still open.
  int extend(std::vector<Path>& paths, int row, double length) const {
    int nearest = none;
    for (int column = 0; column < count_; ++column) {
      Path& path = paths[column];
      if (path.is_final) continue;
      const double via = length + costs_[row][column] - row_prices_[row] - column_prices_[column];
      if (path.last_row == none || via < path.length) path = {via, row};
      if (nearest == none || path.length < paths[nearest].length) nearest = column;
    }
    paths[nearest].is_final = true;
    return nearest;
  }

  /// Makes each cost on the path that was found equal to its prices.
  void reprice(const std::vector<Path>& paths, int new_row, double length) {
    row_prices_[new_row] += length;
    for (int column = 0; column < count_; ++column) {
      if (!paths[column].is_final || row_of_[column] == none) continue;
      row_prices_[row_of_[column]] += length - paths[column].length;
      column_prices_[column] -= length - paths[column].length;
    }
  }

  const CostTable& costs_;
  int count_;
  std::vector<double> row_prices_;
  std::vector<double> column_prices_;
  std::vector<int> row_of_;     ///< By column.
  std::vector<int> column_of_;  ///< By row.
};

}  // namespace

std::vector<int> cheapest_columns(const CostTable& costs) {
  PricedMatching matching(costs);
  for (int row = 0; row < std::ssize(costs); ++row) matching.add(row);
  return matching.columns();
}

}  // namespace quarterturn
