#pragma once

#include <variant>

#include "formats/layout.hpp"
#include "pieces/painting.hpp"
#include "solve/solver.hpp"

namespace quarterturn {

/// A cube, or a text that may describe one.
using GivenState = std::variant<Cube, std::string>;

/// A solve as a user asks for it, with nothing checked yet.
struct SolveRequest {
  GivenState state;
  std::optional<Format> format;  ///< Of the state, if that is a text.
  std::optional<GivenState> target;
  std::string method = "fast";
  std::string metric = "htm";
  std::string faces = "URFDLB";
  std::optional<int> max_length;
  std::string side;
};

struct StartedSolve {
  Result<std::unique_ptr<Job>> job;
  /// Where the state itself is at fault: all that is wrong with it, in its own symbols.
  std::vector<Problem> problems;
};

/// Reads each text once. Of a cube only the colors count, so it gets the same answer as its text.
[[nodiscard]] StartedSolve start_solve(Solver& solver, const SolveRequest& request);

}  // namespace quarterturn
