#pragma once

#include "optimal/cube_perimeter.hpp"
#include "optimal/h48_table.hpp"

namespace quarterturn::optimal {

/// Lower bounds for many positions at once, from whichever tables there are.
class Heuristic {
 public:
  /// `table` may be null.
  Heuristic(const H48& h48, const NearSolved& near, const CubePerimeter& perimeter,
            const H48Table* table)
      : h48_(h48), near_(near), perimeter_(perimeter), table_(table) {}

  [[nodiscard]] const H48& coordinate() const { return h48_; }
  [[nodiscard]] const CubePerimeter& perimeter() const { return perimeter_; }
  /// It says no more than this about any position.
  [[nodiscard]] int highest() const {
    return table_ != nullptr ? table_->base() + 3 : NearSolved::radius + 1;
  }

  /// Fills in as many `keys` and `bounds` as there are positions.
  void estimate(std::span<const H48::Product> positions, H48::Key* keys,
                std::uint8_t* bounds) const;

 private:
  const H48& h48_;
  const NearSolved& near_;
  const CubePerimeter& perimeter_;
  const H48Table* table_;
};

}  // namespace quarterturn::optimal
