#pragma once

#include "solve/solver.hpp"

namespace quarterturn::wire {

inline Solver& shared_solver() {
  static Solver solver;
  return solver;
}

}  // namespace quarterturn::wire
