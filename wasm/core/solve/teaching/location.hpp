#pragma once

#include "pieces/piece_cube.hpp"

/// Following one piece, and ignoring all others.
namespace quarterturn {

/// Where one piece is and how it is turned: its slot times its number of sides, plus its
/// orientation. A corner in slot 2, twisted once, is at 2 * 3 + 1; an edge there at 2 * 2 + 1.
using Location = std::uint8_t;
inline constexpr int location_count = 24;

[[nodiscard]] Location home_location(PieceKind kind, int piece);
[[nodiscard]] Location location_of(const PieceCube& cube, PieceKind kind, int piece);

/// What some moves do to a single piece, and what they cost.
struct Transition {
  std::array<Location, location_count> destination{};  ///< From each location.
  int cost = 0;

  Transition(const PieceCube& effect, PieceKind kind, int move_cost);
};

/// For each location, the cost of the cheapest way from there to a goal.
using CostsToGoal = std::array<int, location_count>;
inline constexpr int unreachable_cost = 1000;

[[nodiscard]] CostsToGoal costs_to(Location goal, std::span<const Transition> transitions);

}  // namespace quarterturn
