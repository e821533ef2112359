#pragma once

#include <functional>
#include <optional>

#include "cube/cube.hpp"
#include "slips/slip.hpp"

namespace quarterturn {

/// A solution that someone is following on a real cube.
struct Walk {
  Cube start;
  Moves moves;
  int made = 0;  ///< How many steps are behind them. They may have made the next one too.
};

/// What may have happened on a walk.
struct Story {
  int made = 0;
  std::optional<Slip> slip;
  int step = 0;  ///< Of the slip, from 0.
};

/// Tells `visit` of each story with one likely slip or none, and of the cube that it leaves.
void for_each_story(const Walk& walk, const std::function<void(const Story&, const Cube&)>& visit);

/// The real cube after a story, and the turns that undo its slip and then end the walk.
struct WayBack {
  Cube cube;  ///< Held so that the walk's later steps stay as they were.
  Moves moves;
};

[[nodiscard]] WayBack way_back(const Walk& walk, const Story& story);

}  // namespace quarterturn
