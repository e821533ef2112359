#include "robot/robot.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>

#include "cube/color_move.hpp"
#include "notation/algebra.hpp"
#include "support/english.hpp"

namespace quarterturn {
namespace {

constexpr int hold_count = 24;

/// The same turns as outer face turns of a cube that keeps its first hold. On a 2×2×2, where
/// opposite faces are one cut, these are all U, R or F.
Moves in_first_hold(std::span<const Move> moves, int size) {
  Moves turns;
  Hold hold;
  for (const Move move : moves) {
    const auto first_face = [&](Face side) { return Hold().side(hold.color(side)); };
    if (size == 3) {
      for (const Move part : around_centers(move, size))
        turns.push_back(Move::turn(first_face(part.face), part.amount));
      hold = hold.after(move, size);
      continue;
    }
    const Move outer = move.from_nearer_face(size);
    const Face face = first_face(outer.face);
    if (!move.is_rotation(size)) turns.push_back(Move::turn(axis_of(face), outer.amount));
    if (move.is_rotation(size) || face != axis_of(face)) hold = hold.rotated(outer);
  }
  return simplify(turns, 3);
}

/// Dijkstra's search over how far the turns have got and how the cube lies.
class Planner {
 public:
  Planner(Moves turns, int size, const RobotCosts& costs)
      : turns_(std::move(turns)),
        size_(size),
        costs_(costs),
        nodes_((turns_.size() + 1) * 2 * hold_count) {}

  RobotPlan plan() {
    reach({}, {.cost = 0});
    for (;;) {
      const auto [cost, number] = queue_.top();
      queue_.pop();
      if (cost > nodes_[number].cost) continue;
      const State state{number / hold_count / 2, number / hold_count % 2 == 1,
                        holds_[number % hold_count]};
      if (state.done == std::ssize(turns_)) return trace(number);
      add_rotations(state, number);
      add_twists(state, number);
    }
  }

 private:
  struct State {
    int done = 0;
    /// Opposite faces commute, so the turn after the next one may have been made early.
    bool is_ahead = false;
    Hold hold;
  };

  struct Node {
    double cost = std::numeric_limits<double>::infinity();
    int previous = -1;
    Move action{};
    int repeat = 1;
  };

  void reach(const State& state, const Node& node) {
    const auto hold = std::ranges::find(holds_, state.hold) - holds_.begin();
    const int number =
        (state.done * 2 + (state.is_ahead ? 1 : 0)) * hold_count + static_cast<int>(hold);
    if (node.cost >= nodes_[number].cost) return;
    nodes_[number] = node;
    queue_.emplace(node.cost, number);
  }

  void add_rotations(const State& state, int from) {
    const auto add = [&](Face axis, int amount, double cost) {
      const Move action = Move::rotation(size_, axis, amount);
      reach({state.done, state.is_ahead, state.hold.rotated(action)},
            {nodes_[from].cost + cost, from, action});
    };
    add(Face::R, 1, costs_.flip);
    add(Face::U, 1, costs_.spin);
    add(Face::U, -1, costs_.spin);
    add(Face::U, 2, costs_.half_spin);
  }

  void add_twists(const State& state, int from) {
    const auto add = [&](Move turn, const State& next) {
      const bool is_half = turn.quarters() == 2;
      const bool is_split = is_half && 2 * costs_.twist < costs_.half_twist;
      const double half = is_split ? 2 * costs_.twist : costs_.half_twist;
      const Move action = Move::turn(Face::D, is_split ? 1 : turn.quarters());
      reach(next,
            {nodes_[from].cost + (is_half ? half : costs_.twist), from, action, is_split ? 2 : 1});
    };
    const Face bottom = Hold().side(state.hold.color(Face::D));
    const Move turn = turns_[state.done];
    if (turn.face == bottom) add(turn, {state.done + (state.is_ahead ? 2 : 1), false, state.hold});
    if (turn.face != opposite(bottom)) return;
    if (size_ == 2) {
      // Twisting the other half makes the same cut, and leaves the cube rotated.
      add(turn, {state.done + 1, false, state.hold.rotated(Move::turn(Face::D, turn.amount))});
    } else if (!state.is_ahead && state.done + 1 < std::ssize(turns_) &&
               turns_[state.done + 1].face == bottom) {
      add(turns_[state.done + 1], {state.done, true, state.hold});
    }
  }

  [[nodiscard]] RobotPlan trace(int last) const {
    RobotPlan result{{}, nodes_[last].cost};
    for (const Node* node = &nodes_[last]; node->previous >= 0; node = &nodes_[node->previous]) {
      result.moves.insert(result.moves.end(), node->repeat, node->action);
    }
    std::ranges::reverse(result.moves);
    return result;
  }

  using Entry = std::pair<double, int>;

  Moves turns_;
  int size_;
  RobotCosts costs_;
  std::array<Hold, hold_count> holds_ = Hold().all_holds();
  std::vector<Node> nodes_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

Result<RobotPlan> plan_robot(std::span<const Move> moves, int size, const RobotCosts& costs) {
  if (size != 2 && size != 3) return fail(ErrorCode::unsupported, {messages::robot_size});
  return Planner(in_first_hold(moves, size), size, costs).plan();
}

std::string action_name(Move action, int size) {
  if (action.face == Face::R) return "flip";
  constexpr std::array suffixes{"", "", "2", "'"};
  return concat({action.is_rotation(size) ? "spin" : "twist", suffixes[action.quarters()]});
}

}  // namespace quarterturn
