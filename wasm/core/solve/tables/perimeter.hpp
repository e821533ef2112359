#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "solve/tables/key_filter.hpp"
#include "solve/tables/move_table.hpp"
#include "solve/tables/turn_set.hpp"

namespace quarterturn {

/// For each small distance, a filter of all the positions of a phase that lie within it.
/// Near the goal this prunes like a complete distance table, in a hundredth of the space.
template <class Phase>
class Perimeter {
 public:
  using State = Phase::State;

  /// `words[d]` is the size of the filter for distance d. It is empty until built.
  Perimeter(const Phase& phase, std::span<const std::uint32_t> words)
      : phase_(phase),
        counts_(words.size() - 1),
        seen_(std::bit_ceil(words[words.size() - 2] * 4)) {
    for (const std::uint32_t size : words) filters_.emplace_back(size);
    reach(phase.solved(), 0);
    frontier_.swap(next_);
  }

  [[nodiscard]] int radius() const { return static_cast<int>(filters_.size()) - 1; }
  [[nodiscard]] bool is_built() const { return distance_ == radius(); }
  /// From 0 to 1. The last layer is nearly all of the work.
  [[nodiscard]] double progress() const {
    return distance_ + 1 < radius()
               ? 0
               : 1 - static_cast<double>(frontier_.size()) / std::max(layer_size_, 1);
  }

  [[nodiscard]] bool may_be_within(State state, int distance) const {
    return distance > radius() ||
           filters_[distance].may_have(phase_.key(state, phase_.reduced(state)));
  }

  /// Those of `turns` that may lead to within `distance`. With no branch between the look-ups,
  /// their cache misses overlap.
  [[nodiscard]] TurnSet sift(State state, TurnSet turns, int distance) const {
    if (distance > radius()) return turns;
    const KeyFilter& filter = filters_[distance];
    TurnSet promising = 0;
    while (turns != 0) {
      const int turn = take_turn(turns);
      const State child = phase_.after(state, turn);
      promising |= static_cast<TurnSet>(filter.may_have(phase_.key(child, phase_.reduced(child))))
                   << turn;
    }
    return promising;
  }

  /// Goes on with the breadth-first search for about `budget` positions. True once it is done.
  bool build(int budget) {
    for (; budget > 0 && !is_built(); budget -= std::popcount(Phase::turns)) {
      expand(frontier_.back());
      frontier_.pop_back();
      if (!frontier_.empty()) continue;
      frontier_.swap(next_);
      layer_size_ = static_cast<int>(frontier_.size());
      if (++distance_ == radius()) release_scratch();
    }
    return is_built();
  }

  /// How many positions lie at each distance below the radius, symmetric ones all counted.
  [[nodiscard]] std::span<const std::int64_t> counts() const { return counts_; }

  [[nodiscard]] std::size_t bytes() const {
    std::size_t sum = 0;
    for (const KeyFilter& filter : filters_) sum += filter.bytes();
    return sum;
  }

 private:
  void expand(State state) {
    for (TurnSet turns = Phase::turns; turns != 0;) {
      const State child = phase_.after(state, take_turn(turns));
      // The outermost layer is never expanded, so it need not be told from what is known.
      if (distance_ + 1 < radius()) reach(child, distance_ + 1);
      else for_each_key(child, [this](std::uint64_t key) { filters_.back().add(key); });
    }
  }

  void reach(State state, int distance) {
    int keys = 0;
    for_each_key(state, [&](std::uint64_t key) {
      if (!remember(key)) return;
      ++keys;
      for (int d = distance; d <= radius(); ++d) filters_[d].add(key);
    });
    if (keys == 0) return;
    next_.push_back(state);
    counts_[distance] += keys * Symmetry::upright_count / std::popcount(stabilizer(state));
  }

  [[nodiscard]] unsigned stabilizer(State state) const {
    return phase_.classes().stabilizers[phase_.reduced(state).class_number()];
  }

  /// Where the corners are symmetric, a position has a key for each of their symmetries.
  void for_each_key(State state, auto visit) const {
    const Reduced view = phase_.reduced(state);
    for (unsigned rest = stabilizer(state); rest != 0; rest &= rest - 1) {
      visit(phase_.key(state,
                       Reduced::of(view.class_number(),
                                   upright_.products[view.symmetry()][std::countr_zero(rest)])));
    }
  }

  /// An exact set, because a filter's false "yes" here would lose positions. False if known.
  bool remember(std::uint64_t key) {
    for (std::size_t at = KeyFilter::scattered(key) >> 32;; ++at) {
      std::uint64_t& entry = seen_[at & (seen_.size() - 1)];
      if (entry == ~key) return false;
      if (entry != 0) continue;
      entry = ~key;
      return true;
    }
  }

  void release_scratch() {
    seen_ = std::vector<std::uint64_t>();
    next_ = std::vector<State>();
  }

  const Phase& phase_;
  UprightTables upright_;
  std::vector<KeyFilter> filters_;
  std::vector<std::int64_t> counts_;
  int distance_ = 0;
  int layer_size_ = 1;
  std::vector<State> frontier_;
  std::vector<State> next_;
  std::vector<std::uint64_t> seen_;
};

}  // namespace quarterturn
