#pragma once

#include "solve/teaching/speed/speed_method.hpp"

namespace quarterturn {

/// Writes down a line that has solved `cube`, in the method's stages.
[[nodiscard]] Solution tell_line(const Cube& cube, const SpeedMethod& method, const Line& line);

}  // namespace quarterturn
