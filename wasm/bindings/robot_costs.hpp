#pragma once

#include "robot/robot.hpp"
#include "wire.hpp"

namespace quarterturn::wire {

inline void bind_robot_costs() {
  record<RobotCosts>("RobotCosts")
      .field("spin", &RobotCosts::spin)
      .field("halfSpin", &RobotCosts::half_spin)
      .field("flip", &RobotCosts::flip)
      .field("twist", &RobotCosts::twist)
      .field("halfTwist", &RobotCosts::half_twist);
}

}  // namespace quarterturn::wire
