#pragma once

#include <vector>

namespace quarterturn {

/// For each row of a square table, what each column costs.
using CostTable = std::vector<std::vector<double>>;

/// A column for each row, all different, with the least possible sum. The Hungarian method, in
/// cubic time.
[[nodiscard]] std::vector<int> cheapest_columns(const CostTable& costs);

}  // namespace quarterturn
