#pragma once

#include <array>

#include "cube/hold.hpp"
#include "robot/robot.hpp"

namespace quarterturn {

/// The cost of `plan_robot`'s plan for face turns of a 3×3×3, found a hundred times as fast, so
/// that thousands of solutions can be compared.
class RobotCostTable {
 public:
  explicit RobotCostTable(const RobotCosts& costs);

  /// No two turns of one face may be next to each other, or be apart only by the opposite face's.
  [[nodiscard]] double cost_of(std::span<const Move> turns) const;

 private:
  using ByHold = std::array<double, 24>;

  /// From the cheapest way to be in each hold before a turn, the same after it.
  [[nodiscard]] ByHold after(const ByHold& before, Move turn) const;

  RobotCosts costs_;
  std::array<Face, 24> bottoms_{};
  std::array<ByHold, 24> ways_{};  ///< To each hold, from each.
};

}  // namespace quarterturn
