#include "optimal/subtree_search.hpp"

#include <algorithm>

namespace quarterturn::optimal {
namespace {

constexpr TurnSet quarter_turns = all_turns & ~half_turns;
constexpr TurnSet both_ways = quarter_turns & turns_of(Face::U);

constexpr TurnSet turns_opposite(int turn) { return turns_of(opposite(face_turn(turn).face)); }

/// Of two opposite faces U, R or F comes first. From the far end, it therefore comes second.
constexpr TurnSet turns_before(int turn) {
  const Face face = face_turn(turn).face;
  return all_turns & ~turns_of(face) & ~turns_of(opposite(axis_of(face)));
}

}  // namespace

void SubtreeSearch::start(const Root& root) {
  length_ = root.length;
  close_calls_ = 0;
  for (int turn = 0; turn < face_turn_count; ++turn) {
    successors_[0][turn] = turns_after(turn) & root.allowed;
    successors_[1][turn] = turns_before(turn) & root.allowed;
  }
  Node node{{PackedCube::of(root.cube), PackedCube::of(root.cube.inverse())}};
  std::ranges::copy(root.prefix, node.path.begin());
  node.turns = {root.next_turns & root.allowed, root.allowed};
  node.made[0] = root.prefix.size();
  node.remaining = root.length - root.prefix.size();
  if (stack_.empty()) stack_.resize(1);
  stack_[0] = node;
  stack_size_ = 1;
}

int SubtreeSearch::step(const Heuristic& heuristic, std::vector<Turns>& solutions) {
  const int count = static_cast<int>(std::min<std::size_t>(stack_size_, batch_size));
  stack_size_ -= count;
  std::copy_n(&stack_[stack_size_], count, parents_.begin());
  if (stack_.size() < stack_size_ + most_probes) stack_.resize(stack_size_ + most_probes);

  const int inverses = sift_by_inverses(heuristic, count);
  const int children = sift_children(heuristic, count);
  // No branch here: about one in three passes, and which is anyone's guess.
  int survivors = 0;
  for (int i = 0; i < children; ++i) {
    const Probe probe = probes_[i];
    Node& parent = parents_[probe.parent];
    const bool is_too_far = bounds_[i] >= parent.remaining;
    parent.turns[parent.end] ^= static_cast<TurnSet>(is_too_far) << probe.turn;
    probes_[survivors] = probe;
    bounds_[survivors] = bounds_[i];
    survivors += static_cast<int>(!is_too_far);
  }
  for (int i = 0; i < survivors; ++i) add_child(heuristic, probes_[i], bounds_[i], solutions);
  return inverses + children;
}

/// The inverse of a child is a turn and then the parent's inverse. The coordinate does not notice a
/// half turn that comes first, so that needs no look-up, and one serves both quarter turns.
int SubtreeSearch::sift_by_inverses(const Heuristic& heuristic, int parent_count) {
  const H48& h48 = heuristic.coordinate();
  const std::span<Node> parents = std::span(parents_).first(parent_count);
  const auto is_asked = [](TurnSet turns, int face) {
    return static_cast<int>((turns >> 3 * face & both_ways) != 0);
  };
  int count = 0;
  for (const Node& node : parents) {
    const TurnSet turns = node.turns[node.end];
    const PackedCube* const inverse = &node.cubes[1 - node.end];
    for (int face = 0; face < 6; ++face) {
      positions_[count] = {&h48.turn(3 * face), inverse};
      count += is_asked(turns, face);
    }
  }
  heuristic.estimate(std::span(positions_).first(count), keys_.data(), bounds_.data());
  const std::uint8_t* bound = bounds_.data();
  for (Node& node : parents) {
    const TurnSet turns = node.turns[node.end];
    const int remaining = node.remaining;
    TurnSet too_far = 0;
    // A face that was not asked about gets the next one's bound, and has no quarter turns to lose.
    for (int face = 0; face < 6; bound += is_asked(turns, face++)) {
      too_far |= static_cast<TurnSet>(*bound >= remaining) << 3 * face;
      node.inverse_bounds[face] = *bound;
    }
    node.turns[node.end] = turns & ~(too_far * both_ways);
  }
  return count;
}

int SubtreeSearch::sift_children(const Heuristic& heuristic, int parent_count) {
  const H48& h48 = heuristic.coordinate();
  int count = 0;
  for (int parent = 0; parent < parent_count; ++parent) {
    const Node& node = parents_[parent];
    const PackedCube* const cube = &node.cubes[node.end];
    for (TurnSet rest = node.turns[node.end]; rest != 0; ++count) {
      const std::uint8_t turn = take_lowest(rest);
      probes_[count] = {static_cast<std::uint8_t>(parent), turn};
      positions_[count] = {cube, &h48.turn(turn)};
    }
  }
  heuristic.estimate(std::span(positions_).first(count), keys_.data(), bounds_.data());
  return count;
}

void SubtreeSearch::add_child(const Heuristic& heuristic, Probe probe, int bound,
                              std::vector<Turns>& solutions) {
  const H48& h48 = heuristic.coordinate();
  const Node& node = parents_[probe.parent];
  const int turn = probe.turn;
  const int near = node.end;
  const int far = 1 - near;
  const int remaining = node.remaining - 1;

  Node& child = stack_[stack_size_];
  h48.multiply(node.cubes[near], h48.turn(turn), child.cubes[near]);
  if (!heuristic.perimeter().may_be_within(child.cubes[near], remaining)) return;
  h48.multiply(h48.turn(inverse_turn(turn)), node.cubes[far], child.cubes[far]);
  child.path = node.path;
  child.path[near == 0 ? node.made[0] : length_ - 1 - node.made[1]] =
      near == 0 ? turn : inverse_turn(turn);
  if (remaining == 0) {
    // The two ends meet in this turn, so it must suit both.
    if ((node.turns[far] >> inverse_turn(turn) & 1) != 0 && child.cubes[0] == PackedCube())
      solutions.emplace_back(child.path.begin(), child.path.begin() + length_);
    return;
  }

  const bool is_half_turn = (half_turns >> turn & 1) != 0;
  const int inverse_bound = is_half_turn ? node.bounds[far] : node.inverse_bounds[turn / 3];
  // Opposite faces commute, so a turn that failed before this one fails after it too.
  TurnSet near_turns = successors_[near][turn] & (node.turns[near] | ~turns_opposite(turn));
  TurnSet far_turns = node.turns[far];
  // With no move to spare, the last one must enter the coordinate's goal, and no half turn does.
  near_turns &= inverse_bound == remaining ? quarter_turns : all_turns;
  far_turns &= bound == remaining ? quarter_turns : all_turns;

  child.turns[near] = near_turns;
  child.turns[far] = far_turns;
  child.bounds[near] = bound;
  child.bounds[far] = inverse_bound;
  child.made[near] = node.made[near] + 1;
  child.made[far] = node.made[far];
  child.remaining = remaining;
  child.end = std::popcount(far_turns) < std::popcount(near_turns) ? far : near;
  close_calls_ += static_cast<int>(remaining <= heuristic.highest() - 3);
  ++stack_size_;
}

}  // namespace quarterturn::optimal
