#include "solve/teaching/layer_plan.hpp"

#include <algorithm>

#include "notation/dialect.hpp"
#include "solve/tables/turn_set.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

constexpr int far = 1000;

/// Where one piece is: its slot times its number of sides, plus its orientation.
int place_of(const PieceCube& cube, PieceKind kind, int id) {
  const auto pieces = cube.pieces(kind);
  const auto found = std::ranges::find(pieces, id, &Piece::id);
  return static_cast<int>(found - pieces.begin()) * sides_of(kind) + found->orientation;
}

/// Where an effect takes a piece from each place.
using PlaceMap = std::array<std::uint8_t, 24>;

PlaceMap place_map(const PieceCube& effect, PieceKind kind) {
  const int sides = sides_of(kind);
  PlaceMap map{};
  for (int slot = 0; slot < slot_count(kind); ++slot) {
    const Piece source = effect.pieces(kind)[slot];
    for (int turn = 0; turn < sides; ++turn)
      map[source.id * sides + turn] = slot * sides + (turn + source.orientation) % sides;
  }
  return map;
}

/// The cheapest cost from each place to `home`, where a map with the cost `far` is not to be used.
std::array<int, 24> distances_to(int home, std::span<const PlaceMap> maps,
                                 std::span<const int> costs) {
  std::array<int, 24> distances{};
  distances.fill(far);
  distances[home] = 0;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (std::size_t i = 0; i < maps.size(); ++i) {
      for (int place = 0; place < 24 && costs[i] < far; ++place) {
        if (distances[maps[i][place]] + costs[i] >= distances[place]) continue;
        distances[place] = distances[maps[i][place]] + costs[i];
        has_changed = true;
      }
    }
  }
  return distances;
}

class CrossSearch {
 public:
  using Places = std::array<int, 4>;

  CrossSearch() {
    for (int turn = 0; turn < face_turn_count; ++turn)
      maps_[turn] = place_map(face_turn_effect(turn), PieceKind::edge);
    for (int id = 0; id < 4; ++id)
      distances_[id] = distances_to(2 * id, maps_, std::vector(face_turn_count, 1));
  }

  /// Looks for a way, `remaining` turns long, to have all the `wanted` edges at home.
  bool search(const Places& places, unsigned wanted, int remaining, TurnSet turns,
              Moves& path) const {
    for (int id = 0; id < 4; ++id) {
      if ((wanted >> id & 1) != 0 && distances_[id][places[id]] > remaining) return false;
    }
    if (remaining == 0) return true;
    while (turns != 0) {
      const int turn = take_turn(turns);
      const PlaceMap& map = maps_[turn];
      path.push_back(face_turn(turn));
      if (search({map[places[0]], map[places[1]], map[places[2]], map[places[3]]}, wanted,
                 remaining - 1, turns_after(turn), path))
        return true;
      path.pop_back();
    }
    return false;
  }

 private:
  std::array<PlaceMap, face_turn_count> maps_{};
  std::array<std::array<int, 24>, 4> distances_{};
};

int length_of(const Plan& plan) {
  int sum = 0;
  for (const Action& action : plan) sum += action.length();
  return sum;
}

/// Of the four pieces from `first` on, a bit for each that is at home.
unsigned solved_pieces(const PieceCube& cube, PieceKind kind, int first) {
  unsigned solved = 0;
  for (int i = 0; i < 4; ++i)
    solved |= cube.pieces(kind)[first + i] == Piece::of(first + i) ? 1U << i : 0;
  return solved;
}

class PieceSearch {
 public:
  PieceSearch(PieceKind kind, int first, std::span<const Action> actions)
      : kind_(kind), first_(first), actions_(actions) {
    for (const Action& action : actions) maps_.push_back(place_map(action.effect, kind));
  }

  void search(const PieceCube& cube, int length) {
    const unsigned solved = solved_pieces(cube, kind_, first_);
    if (solved == 0b1111 && length < shortest_) {
      shortest_ = length;
      best = path_;
    }
    for (int i = 0; i < 4 && length < shortest_; ++i) {
      if ((solved >> i & 1) == 0) bring_home(cube, first_ + i, solved, length);
    }
  }

  std::vector<std::pair<int, int>> best;  ///< Each action's number, and its piece.

 private:
  void bring_home(PieceCube cube, int id, unsigned solved, int length) {
    std::vector<int> costs;
    for (const Action& action : actions_) {
      const bool spares_solved = (solved & ~solved_pieces(action.effect, kind_, first_)) == 0;
      costs.push_back(spares_solved ? action.length() : far);
    }
    const auto distances = distances_to(id * sides_of(kind_), maps_, costs);
    const std::size_t start = path_.size();
    for (int place = place_of(cube, kind_, id); distances[place] > 0;) {
      int next = 0;
      while (distances[maps_[next][place]] + costs[next] != distances[place]) ++next;
      path_.emplace_back(next, id);
      length += costs[next];
      cube = cube * actions_[next].effect;
      place = maps_[next][place];
    }
    search(cube, length);
    path_.resize(start);
  }

  PieceKind kind_;
  int first_;
  std::span<const Action> actions_;
  std::vector<PlaceMap> maps_;
  std::vector<std::pair<int, int>> path_;
  int shortest_ = far;
};

std::optional<Plan> shortest_plan(const PieceCube& cube, std::span<const Action> actions,
                                  const std::function<bool(const PieceCube&)>& is_goal, int count) {
  if (count == 0) return is_goal(cube) ? std::optional(Plan()) : std::nullopt;
  std::optional<Plan> best;
  for (const Action& action : actions) {
    auto plan = shortest_plan(cube * action.effect, actions, is_goal, count - 1);
    if (!plan) continue;
    plan->insert(plan->begin(), action);
    if (!best || length_of(*plan) < length_of(*best)) best = std::move(plan);
  }
  return best;
}

}  // namespace

std::vector<Action> actions_of(std::span<const NamedSequence> sequences,
                               std::optional<Face> setup_layer) {
  std::vector<Action> actions;
  for (const auto [name, text] : sequences) {
    for (int i = 0; i < (setup_layer ? 16 : 4); ++i) {
      Action action{i % 4, {}, name, certain(parse_moves(text), "built-in sequences parse"), {}};
      if (i >= 4) action.setup.push_back(Move::turn(setup_layer.value_or(Face::U), i / 4));
      Moves moves = action.setup;
      append(moves, action.sequence);
      const Hold faced = Hold().rotated(Move::turn(Face::U, action.facing));
      for (Move& move : moves) move.face = Hold().side(faced.color(move.face));
      action.effect = PieceCube::of(moves);
      actions.push_back(std::move(action));
    }
  }
  return actions;
}

Plan plan_cross(PieceCube cube) {
  static const CrossSearch cross;
  Plan plan;
  for (unsigned solved = 0; (solved = solved_pieces(cube, PieceKind::edge, 0)) != 0b1111;) {
    CrossSearch::Places places{};
    for (int id = 0; id < 4; ++id) places[id] = place_of(cube, PieceKind::edge, id);
    Action& action = plan.emplace_back();
    for (int attempt = 4; action.sequence.empty(); ++attempt) {
      action.piece = attempt % 4;
      if ((solved >> action.piece & 1) == 0)
        cross.search(places, solved | 1U << action.piece, attempt / 4, all_turns, action.sequence);
    }
    action.effect = PieceCube::of(action.sequence);
    cube = cube * action.effect;
  }
  return plan;
}

Plan plan_pieces(const PieceCube& cube, PieceKind kind, int first,
                 std::span<const Action> actions) {
  PieceSearch search(kind, first, actions);
  search.search(cube, 0);
  Plan plan;
  for (const auto& [number, piece] : search.best) plan.emplace_back(actions[number]).piece = piece;
  return plan;
}

Plan plan_goal(const PieceCube& cube, std::span<const Action> actions,
               const std::function<bool(const PieceCube&)>& is_goal) {
  for (int count = 0;; ++count) {
    if (auto plan = shortest_plan(cube, actions, is_goal, count)) return std::move(*plan);
  }
}

}  // namespace quarterturn
