#include "solve/search/two_phase.hpp"

#include "notation/algebra.hpp"

namespace quarterturn {
namespace {

/// The turns that can end phase 1: any other would have come from inside the group.
constexpr TurnSet side_quarter_turns = all_turns & ~domino_turns;

/// A longer phase 2 costs more than trying other ways into the group.
constexpr int longest_phase2 = 12;
/// With less of phase 1 left, making a root costs more than searching from it.
constexpr int shortest_phase1_after_premoves = 7;

}  // namespace

TwoPhaseSearch::TwoPhaseSearch(const Tables& tables, const PieceCube& cube, TurnSet allowed,
                               int limit)
    : tables_(tables),
      views_(distinct_views(cube, allowed)),
      fan_(tables),
      limit_(std::min(limit, longest - 1)) {}

bool TwoPhaseSearch::add_more_roots() {
  const int view_count = static_cast<int>(views_.size());
  const int premove_count = batches_ / view_count;
  if (premove_count > std::clamp(length_ - shortest_phase1_after_premoves, 0, most_premoves))
    return false;
  Root root;
  root.view = batches_++ % view_count;
  add_roots(root, views_[root.view].cube, premove_count);
  return true;
}

/// Chooses the pre-moves from the last to the first, each going before the scramble so far.
void TwoPhaseSearch::add_roots(Root root, const PieceCube& cube, int premove_count) {
  if (root.premove_count == premove_count) {
    root.state = Phase1::State::of(cube);
    roots_.push_back(root);
    return;
  }
  const AxisView& view = views_[root.view];
  TurnSet turns = root.premove_count == 0 ? view.distinct_turns : view.allowed;
  const int at = premove_count - ++root.premove_count;
  if (at == 0) turns &= side_quarter_turns & clockwise_turns;
  while (turns != 0) {
    const int turn = take_turn(turns);
    if (at + 1 < premove_count && (turns_after(turn) >> root.premoves[at + 1] & 1) == 0) continue;
    root.premoves[at] = turn;
    add_roots(root, face_turn_effect(turn) * cube, premove_count);
  }
}

Phase2::State TwoPhaseSearch::pieces_at_root(int twin) {
  std::optional<Phase2::State>& known = root_pieces_[twin];
  if (known) return *known;
  PieceCube cube = views_[root_.view].cube;
  for (int i = root_.premove_count - 1; i >= 0; --i) {
    cube = face_turn_effect(i == 0 && twin == 1 ? inverse_turn(root_.premoves[i])
                                                : root_.premoves[i]) *
           cube;
  }
  return known.emplace(tables_.phase2.state_of(cube));
}

std::optional<Moves> TwoPhaseSearch::step(int budget) {
  for (budget_ = budget; budget_ > 0 && !is_exhausted();) {
    if (depth_ < 0) {
      start_next_root();
      if (goal_depth_ > 0 || root_.state != Phase1::solved()) continue;
      if (auto solution = finish(0)) return solution;
      continue;
    }
    Frame& frame = stack_[depth_];
    if (frame.untried == 0) {
      --depth_;
      continue;
    }
    const int turn = take_turn(frame.untried);
    path_[depth_] = turn;
    const Phase1::State child = tables_.phase1.after(frame.state, turn);
    if (depth_ + 1 < goal_depth_) {
      push(child, turns_after(turn));
    } else if (child == Phase1::solved()) {
      if (auto solution = finish(goal_depth_)) return solution;
    }
  }
  return std::nullopt;
}

void TwoPhaseSearch::start_next_root() {
  while (next_root_ == roots_.size()) {
    if (add_more_roots()) continue;
    next_root_ = 0;
    ++length_;
  }
  root_ = roots_[next_root_++];
  root_pieces_ = {};
  goal_depth_ = length_ - root_.premove_count;
  --budget_;
  if (goal_depth_ == 0 || !tables_.may_be_within(root_.state, goal_depth_)) return;
  push(root_.state, root_.premove_count == 0 ? views_[root_.view].distinct_turns : all_turns);
}

void TwoPhaseSearch::push(Phase1::State state, TurnSet turns) {
  const int remaining = goal_depth_ - (++depth_ + 1);
  turns &= views_[root_.view].allowed & (remaining == 0 ? side_quarter_turns : all_turns);
  budget_ -= std::popcount(turns);
  stack_[depth_] = {state, tables_.sift(state, turns, remaining)};
}

/// Tries phase 2 from the end of the path.
std::optional<Moves> TwoPhaseSearch::finish(int moves_made) {
  const AxisView& view = views_[root_.view];
  const TurnSet turns =
      moves_made == 0 ? all_turns : all_turns & ~turns_of(face_turn(path_[moves_made - 1]).face);
  const int room = std::min(limit_ - length_, longest_phase2);
  for (int twin = 0; twin < (root_.premove_count > 0 ? 2 : 1); ++twin) {
    Phase2::State state = pieces_at_root(twin);
    for (const int turn : std::span(path_).first(moves_made))
      state = tables_.phase2.after(state, turn);
    budget_ -= moves_made;
    if (!tables_.may_be_within(state, room) || !start_phase2(state, turns, moves_made, room))
      continue;

    std::vector<std::uint8_t> solution(path_.begin(), path_.begin() + end_);
    for (int i = 0; i < root_.premove_count; ++i) {
      solution.push_back(i == 0 && twin == 1 ? inverse_turn(root_.premoves[i]) : root_.premoves[i]);
    }
    Moves moves = simplify(view.restore(solution), 3);
    limit_ = static_cast<int>(moves.size()) - 1;
    // The same way into the group may have a shorter way out.
    if (auto shorter = is_exhausted() ? std::nullopt : finish(moves_made)) return shorter;
    return moves;
  }
  return std::nullopt;
}

bool TwoPhaseSearch::start_phase2(Phase2::State state, TurnSet turns, int at, int room) {
  const int depth = room - (longest_phase2 - Phase2Fan::deepest);
  // The fan would not notice a branch that passes through the goal.
  if (depth <= 0 || tables_.may_be_within(state, depth))
    return search_phase2(state, turns, at, room);
  const auto branches =
      fan_.spread(state, {turns, views_[root_.view].allowed, depth, room}, budget_);
  return std::ranges::any_of(branches, [&](const Phase2Fan::Branch& branch) {
    std::copy_n(branch.turns.begin(), depth, path_.begin() + at);
    return search_phase2(branch.state, turns_after(branch.turns[depth - 1]), at + depth,
                         room - depth);
  });
}

bool TwoPhaseSearch::search_phase2(Phase2::State state, TurnSet turns, int at, int remaining) {
  const Phase2& phase = tables_.phase2;
  if (phase.is_solved(state)) {
    end_ = at;
    return true;
  }
  if (remaining == 0) return false;
  turns &= domino_turns & views_[root_.view].allowed;
  budget_ -= std::popcount(turns);
  turns = tables_.sift(state, turns, remaining - 1);
  while (turns != 0) {
    const int turn = take_turn(turns);
    path_[at] = turn;
    if (search_phase2(phase.after(state, turn), turns_after(turn), at + 1, remaining - 1))
      return true;
  }
  return false;
}

}  // namespace quarterturn
