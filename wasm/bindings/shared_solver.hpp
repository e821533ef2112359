#pragma once

#include "solve/solver.hpp"

namespace quarterturn::wire {

/// Each module makes its own: only one of them is to hold the code for big cubes.
Solver& shared_solver();

}  // namespace quarterturn::wire
