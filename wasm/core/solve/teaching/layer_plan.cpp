#include "solve/teaching/layer_plan.hpp"

#include <algorithm>

#include "solve/teaching/location.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

using Actions = std::vector<const Action*>;

int length_of(const Actions& actions) {
  int sum = 0;
  for (const Action* action : actions) sum += action->length;
  return sum;
}

Action action_of(int facing, const Moves& setup, int number, const Moves& algorithm) {
  Moves moves = setup;
  append(moves, algorithm);
  const Hold faced = Hold().rotated(Move::turn(Face::U, facing));
  for (Move& move : moves) move.face = Hold().side(faced.color(move.face));
  return {facing, setup, number, static_cast<int>(moves.size()), PieceCube::of(moves)};
}

/// Tries every order of a layer's pieces, and gives one up once it is no shorter than the best.
class InsertionSearch {
 public:
  InsertionSearch(LayerPieces layer, std::span<const Action> actions)
      : layer_(layer), actions_(actions) {
    for (const Action& action : actions)
      transitions_.emplace_back(action.effect, layer.kind, action.length);
  }

  std::vector<Insertion> shortest_plan(const PieceCube& cube) {
    extend(cube, 0);
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool is_home(const PieceCube& cube, int piece) const {
    return cube.pieces(layer_.kind)[piece] == Piece::of(piece);
  }

  /// Goes on from `plan_`, which leads to `cube` in `length` moves.
  void extend(const PieceCube& cube, int length) {
    if (length >= best_length_) return;
    bool is_complete = true;
    for (const int piece : layer_.ids()) {
      if (is_home(cube, piece)) continue;
      is_complete = false;
      plan_.push_back({piece, cheapest_way_home(cube, piece)});
      PieceCube next = cube;
      for (const Action* action : plan_.back().actions) next = next * action->effect;
      extend(next, length + length_of(plan_.back().actions));
      plan_.pop_back();
    }
    if (!is_complete) return;
    best_ = plan_;
    best_length_ = length;
  }

  [[nodiscard]] bool spares_pieces_at_home(const Action& action, const PieceCube& cube) const {
    return std::ranges::all_of(layer_.ids(), [&](int piece) {
      return !is_home(cube, piece) || is_home(action.effect, piece);
    });
  }

  [[nodiscard]] Actions cheapest_way_home(const PieceCube& cube, int piece) const {
    Actions usable;
    std::vector<Transition> transitions;
    for (std::size_t i = 0; i < actions_.size(); ++i) {
      if (!spares_pieces_at_home(actions_[i], cube)) continue;
      usable.push_back(&actions_[i]);
      transitions.push_back(transitions_[i]);
    }
    const CostsToGoal costs = costs_to(home_location(layer_.kind, piece), transitions);

    Actions way;
    for (Location at = location_of(cube, layer_.kind, piece); costs[at] > 0;) {
      const auto next = std::ranges::find_if(transitions, [&](const Transition& transition) {
        return transition.cost + costs[transition.destination[at]] == costs[at];
      });
      if (next == transitions.end()) invariant_broken("a stage's algorithms reach every piece");
      way.push_back(usable[next - transitions.begin()]);
      at = next->destination[at];
    }
    return way;
  }

  LayerPieces layer_;
  std::span<const Action> actions_;
  std::vector<Transition> transitions_;  ///< For each action.
  std::vector<Insertion> plan_;
  std::vector<Insertion> best_;
  int best_length_ = unreachable_cost;
};

/// The way to the goal with the fewest moves, among those with exactly `count` actions.
std::optional<Actions> shortest_way(const PieceCube& cube, std::span<const Action> actions,
                                    GoalTest is_goal, int count) {
  if (count == 0) return is_goal(cube) ? std::optional(Actions()) : std::nullopt;
  std::optional<Actions> best;
  for (const Action& first : actions) {
    auto way = shortest_way(cube * first.effect, actions, is_goal, count - 1);
    if (!way) continue;
    way->insert(way->begin(), &first);
    if (!best || length_of(*way) < length_of(*best)) best = std::move(way);
  }
  return best;
}

}  // namespace

std::vector<Action> actions_of(std::span<const Moves> algorithms, std::optional<Face> setup_layer) {
  std::vector<Moves> setups{Moves()};
  if (setup_layer) {
    for (const int amount : {1, 2, -1}) setups.push_back({Move::turn(*setup_layer, amount)});
  }
  std::vector<Action> actions;
  for (int number = 0; number < std::ssize(algorithms); ++number) {
    for (const Moves& setup : setups) {
      for (int facing = 0; facing < 4; ++facing)
        actions.push_back(action_of(facing, setup, number, algorithms[number]));
    }
  }
  return actions;
}

std::vector<Insertion> plan_insertions(const PieceCube& cube, LayerPieces layer,
                                       std::span<const Action> actions) {
  return InsertionSearch(layer, actions).shortest_plan(cube);
}

std::vector<const Action*> plan_goal(const PieceCube& cube, std::span<const Action> actions,
                                     GoalTest is_goal) {
  for (int count = 0;; ++count) {
    if (auto way = shortest_way(cube, actions, is_goal, count)) return std::move(*way);
  }
}

}  // namespace quarterturn
