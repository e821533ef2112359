#include "solve/teaching/location.hpp"

#include <algorithm>

namespace quarterturn {
namespace {

Location location_in(PieceKind kind, int slot, int orientation) {
  return slot * sides_of(kind) + orientation % sides_of(kind);
}

}  // namespace

Location home_location(PieceKind kind, int piece) { return location_in(kind, piece, 0); }

Location location_of(const PieceCube& cube, PieceKind kind, int piece) {
  const auto pieces = cube.pieces(kind);
  const auto found = std::ranges::find(pieces, piece, &Piece::id);
  return location_in(kind, static_cast<int>(found - pieces.begin()), found->orientation);
}

Transition::Transition(const PieceCube& effect, PieceKind kind, int move_cost) : cost(move_cost) {
  for (int slot = 0; slot < slot_count(kind); ++slot) {
    const auto [origin, twist] = effect.pieces(kind)[slot];
    for (int orientation = 0; orientation < sides_of(kind); ++orientation)
      destination[location_in(kind, origin, orientation)] =
          location_in(kind, slot, orientation + twist);
  }
}

/// Bellman-Ford: a location's cost falls whenever a transition leads to a cheap enough one.
CostsToGoal costs_to(Location goal, std::span<const Transition> transitions) {
  CostsToGoal costs{};
  costs.fill(unreachable_cost);
  costs[goal] = 0;
  for (bool has_improved = true; has_improved;) {
    has_improved = false;
    for (const Transition& transition : transitions) {
      for (int from = 0; from < location_count; ++from) {
        const int cost = transition.cost + costs[transition.destination[from]];
        if (cost >= costs[from]) continue;
        costs[from] = cost;
        has_improved = true;
      }
    }
  }
  return costs;
}

}  // namespace quarterturn
