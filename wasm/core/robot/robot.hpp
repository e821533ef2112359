#pragma once

#include <span>
#include <string>

#include "cube/move.hpp"

namespace quarterturn {

/// What each action of the turntable robot costs, in any unit: seconds, say. None is negative.
struct RobotCosts {
  double spin = 1;
  double half_spin = 1;
  double flip = 1;
  double twist = 1;
  double half_twist = 1;
};

struct RobotPlan {
  /// Each action as the move that it makes: a spin is y, a flip is x, and a twist is D.
  Moves moves;
  double cost = 0;
};

/// The cheapest actions that make the turns of `moves` on a 2×2×2 or 3×3×3, starting from the
/// hold that they are written for and ending in any.
[[nodiscard]] Result<RobotPlan> plan_robot(std::span<const Move> moves, int size,
                                           const RobotCosts& costs = {});

/// "spin", "spin'", "spin2", "flip", "twist", "twist'" or "twist2".
[[nodiscard]] std::string action_name(Move action, int size);

}  // namespace quarterturn
