#include "solve/big/ida_star.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "cube/geometry.hpp"

namespace quarterturn::big {

bool IdaStar::step(int budget) {
  if (next_to_read_ < start_count()) {
    read_starts(budget);
    return false;
  }
  if (first_open_branch() == earlier_branches_ + branches_.size()) {
    if (++depth_ > last_depth_ || starts_.empty()) return true;
    list_branches();
  }
  threads_.for_each(threads_.count(), [&](int lane) { search(lanes_[lane], budget); });
  gather_survivors();
  return std::ssize(survivors_) == limits_.survivors &&
         survivors_.back().branch <= first_open_branch();
}

void IdaStar::read_starts(int budget) {
  for (; budget > 0 && next_to_read_ < start_count(); budget -= sticker_count(size_)) {
    const std::uint32_t number = next_to_read_++;
    Start start{number, depth_of_start(number), 0, {}};
    if (!read(number, start.states)) continue;
    for (std::size_t i = 0; i < heuristic_count_; ++i) {
      const Heuristic& heuristic = *phase_.terms[i].heuristic;
      const int distance = heuristic.distance(start.states[i]);
      start.distance =
          std::max(start.distance, heuristic.is_admissible() ? distance : std::min(distance, 1));
    }
    starts_.push_back(start);
  }
}

void IdaStar::list_branches() {
  earlier_branches_ += branches_.size();
  branches_.clear();
  next_branch_ = 0;
  for (const Start& start : starts_) {
    const int length = depth_ - start.depth;
    if (length < start.distance) continue;
    if (length == 0) {
      branches_.push_back({&start, 0});
      continue;
    }
    int uncounted = 0;
    for (MoveBits moves = sift(start.states, followers_[no_move], length, uncounted); moves != 0;)
      branches_.push_back({&start, MoveBits{1} << take_lowest(moves)});
  }
}

void IdaStar::search(Lane& lane, int budget) {
  const auto expand = [&](const States& parent, int move, int remaining, States& child) {
    for (std::size_t i = 0; i < heuristic_count_; ++i)
      child[i] = phase_.terms[i].heuristic->after(parent[i], move);
    return sift(child, followers_[move], remaining, lane.budget);
  };
  for (lane.budget = budget; lane.budget > 0; --lane.budget) {
    if (!lane.pass.is_over()) {
      if (lane.pass.find_path(lane.budget, expand)) arrive(lane);
      continue;
    }
    lane.branch = next_branch_++;
    if (lane.branch >= branches_.size()) return;
    const auto [start, first_move] = branches_[lane.branch];
    if (first_move == 0) arrive(lane);
    else lane.pass.start(start->states, first_move, depth_ - start->depth);
  }
}

MoveBits IdaStar::sift(const States& states, MoveBits moves, int remaining, int& budget) const {
  // A way that ends with a move of a later phase was at the goal a move earlier.
  if (remaining == 1) moves &= ~phase_.later_moves;
  const int left = remaining - 1;
  for (std::size_t i = 0; i < heuristic_count_ && moves != 0; ++i) {
    const CostTerm& term = phase_.terms[i];
    if (left > 0 && !term.heuristic->is_admissible()) continue;
    const int reach = left - std::max(left - term.ahead_from, 0) / 2;
    budget -= std::popcount(moves);
    moves = term.heuristic->leading_within(reach, states[i], moves);
  }
  return moves;
}

void IdaStar::arrive(Lane& lane) const {
  lane.budget -= sticker_count(size_);
  lane.found.push_back({earlier_branches_ + lane.branch,
                        extend(branches_[lane.branch].start->number, lane.pass.path())});
}

void IdaStar::gather_survivors() {
  for (Lane& lane : lanes_) {
    for (Survivor& found : std::exchange(lane.found, {})) {
      const auto place = std::ranges::upper_bound(survivors_, found.branch, {}, &Survivor::branch);
      survivors_.insert(place, std::move(found));
      if (std::ssize(survivors_) > limits_.survivors) survivors_.pop_back();
      last_depth_ = std::min(last_depth_, depth_ + limits_.slack);
    }
  }
}

std::size_t IdaStar::first_open_branch() const {
  std::size_t first = std::min(next_branch_.load(), branches_.size());
  for (const Lane& lane : lanes_) {
    if (!lane.pass.is_over()) first = std::min(first, lane.branch);
  }
  return earlier_branches_ + first;
}

std::vector<PartialSolution> IdaStar::survivors() const {
  std::vector<PartialSolution> partials;
  partials.reserve(survivors_.size());
  for (const Survivor& survivor : survivors_) partials.push_back(survivor.partial);
  return partials;
}

}  // namespace quarterturn::big
