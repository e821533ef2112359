#pragma once

#include <gtest/gtest.h>

#include "formats/state.hpp"
#include "notation/dialect.hpp"
#include "notation/printer.hpp"
#include "solve/scramble.hpp"
#include "solve/solver.hpp"
#include "support/invariant.hpp"

namespace quarterturn {

inline Moves moves_of(std::string_view text, int size = 3) {
  return parse_moves(text, {size, Dialect::standard, {}}).value();
}

inline Cube after(std::string_view text, int size = 3) {
  return Cube(size).apply(moves_of(text, size));
}

/// Any block of layers, rotations included.
inline Moves any_moves(int size, int count, Random& random) {
  Moves moves;
  for (int i = 0; i < count; ++i) {
    const int first = random.below(size);
    const int last = first + random.below(size - first);
    const Face face = all_faces[random.below(6)];
    moves.push_back(Move::turn(face, 1 + random.below(3), Layers::from(first, last)));
  }
  return moves;
}

/// One for all tests, so that its tables are built once.
inline Solver& solver() {
  static Solver shared;
  return shared;
}

inline Solution solution_of(const Cube& cube, const SolveOptions& options = {}) {
  return certain(solver().solve(cube, options).value()->run().best, "a job ends with a solution");
}

}  // namespace quarterturn
