#pragma once

#include "cube/cube.hpp"

namespace quarterturn {

/// What no turn of a 3×3×3 changes. Their twelve values tell apart the ways to reassemble it.
struct Invariants {
  int twist = 0;   ///< Of all corners, modulo 3.
  int flip = 0;    ///< Of all edges, modulo 2.
  int parity = 0;  ///< 1 where the corners' and the edges' permutations differ in parity.
};

/// The cube must consist of real pieces.
[[nodiscard]] Invariants invariants_of(const Cube& cube);

}  // namespace quarterturn
