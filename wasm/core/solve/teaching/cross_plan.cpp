#include "solve/teaching/cross_plan.hpp"

#include <algorithm>

#include "solve/tables/turn_set.hpp"
#include "solve/teaching/location.hpp"

namespace quarterturn {
namespace {

constexpr std::array cross_edges{0, 1, 2, 3};

bool is_edge_home(const PieceCube& cube, int edge) { return cube.edges[edge] == Piece::of(edge); }

/// Iterative deepening on the four edges, pruned by how far each of them is from home.
class CrossSearch {
 public:
  CrossSearch() {
    for (int turn = 0; turn < face_turn_count; ++turn)
      turns_.emplace_back(face_turn_effect(turn), PieceKind::edge, 1);
    for (const int edge : cross_edges)
      distances_[edge] = costs_to(home_location(PieceKind::edge, edge), turns_);
  }

  /// The edge that takes the fewest turns, and those turns. Some edge must be away from home.
  [[nodiscard]] CrossStep easiest_step(const PieceCube& cube) const {
    Locations locations{};
    Wanted at_home{};
    for (const int edge : cross_edges) {
      locations[edge] = location_of(cube, PieceKind::edge, edge);
      at_home[edge] = is_edge_home(cube, edge);
    }
    for (int length = 1;; ++length) {
      for (const int edge : cross_edges) {
        if (at_home[edge]) continue;
        Wanted wanted = at_home;
        wanted[edge] = true;
        if (Moves path; search(locations, wanted, length, all_turns, path)) return {edge, path};
      }
    }
  }

 private:
  using Locations = std::array<Location, 4>;
  using Wanted = std::array<bool, 4>;

  /// Extends `path` by `remaining` turns so that the wanted edges are home, if that can be done.
  bool search(const Locations& locations, const Wanted& wanted, int remaining, TurnSet allowed,
              Moves& path) const {
    for (const int edge : cross_edges) {
      if (wanted[edge] && distances_[edge][locations[edge]] > remaining) return false;
    }
    if (remaining == 0) return true;
    while (allowed != 0) {
      const int turn = take_turn(allowed);
      Locations next = locations;
      for (Location& location : next) location = turns_[turn].destination[location];
      path.push_back(face_turn(turn));
      if (search(next, wanted, remaining - 1, turns_after(turn), path)) return true;
      path.pop_back();
    }
    return false;
  }

  std::vector<Transition> turns_;
  std::array<CostsToGoal, 4> distances_{};
};

}  // namespace

std::vector<CrossStep> plan_cross(PieceCube cube) {
  static const CrossSearch search;
  std::vector<CrossStep> steps;
  while (!std::ranges::all_of(cross_edges, [&](int edge) { return is_edge_home(cube, edge); })) {
    steps.push_back(search.easiest_step(cube));
    cube = cube * PieceCube::of(steps.back().moves);
  }
  return steps;
}

}  // namespace quarterturn
