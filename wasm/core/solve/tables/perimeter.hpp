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
/// It grows a layer at a time, and can be used at any radius on the way.
template <class Phase>
class Perimeter {
 public:
  using State = Phase::State;

  /// `words[d]` is the size of the filter for distance d.
  Perimeter(const Phase& phase, std::span<const std::uint32_t> words)
      : phase_(phase), counts_(words.size() - 1) {
    for (const std::uint32_t size : words) filters_.emplace_back(size);
  }

  /// The largest distance that it knows about so far.
  [[nodiscard]] int radius() const { return radius_; }
  [[nodiscard]] bool is_built() const { return radius_ == full_radius(); }
  /// From 0 to 1. The last layer is nearly all of the work.
  [[nodiscard]] double progress() const {
    if (radius_ + 1 < full_radius()) return 0;
    return 1 - static_cast<double>(frontier_.size()) / std::max(layer_size_, 1);
  }

  [[nodiscard]] bool may_be_within(State state, int distance) const {
    return distance > radius_ ||
           filters_[distance].may_have(phase_.key(state, phase_.reduced(state)));
  }

  /// Those of `turns` that may lead to within `distance`.
  [[nodiscard]] TurnSet sift(State state, TurnSet turns, int distance) const {
    if (distance > radius_) return turns;
    const KeyFilter& filter = filters_[distance];
    return turns_where(turns, [&](int turn) {
      const State child = phase_.after(state, turn);
      return filter.may_have(phase_.key(child, phase_.reduced(child)));
    });
  }

  /// Goes on with the breadth-first search for about `budget` positions. True once it is done.
  bool build(int budget) {
    for (; budget > 0 && !is_built(); budget -= std::popcount(Phase::turns)) {
      if (radius_ < 0) {
        seen_.resize(std::bit_ceil(filters_[full_radius() - 1].words().size() * 4));
        reach({phase_.solved(), Phase::turns});
      } else {
        expand(frontier_.back());
        frontier_.pop_back();
      }
      if (!frontier_.empty()) continue;
      frontier_.swap(next_);
      layer_size_ = static_cast<int>(frontier_.size());
      if (++radius_ == full_radius()) mark_built();
    }
    return is_built();
  }

  /// How many positions lie at each distance below the radius, symmetric ones all counted.
  [[nodiscard]] std::span<const std::int64_t> counts() const { return counts_; }

  [[nodiscard]] std::span<KeyFilter> filters() { return filters_; }
  /// Also for when the filters have been filled from a saved copy.
  void mark_built() {
    radius_ = full_radius();
    seen_ = std::vector<std::uint64_t>();
    next_ = std::vector<Node>();
  }

 private:
  struct Node {
    State state;
    TurnSet turns;  ///< Not those of the face that led here: they reach nothing new.
  };

  [[nodiscard]] int full_radius() const { return static_cast<int>(filters_.size()) - 1; }

  void expand(Node node) {
    while (node.turns != 0) {
      const int turn = take_turn(node.turns);
      const State child = phase_.after(node.state, turn);
      // The outermost layer is never expanded, so it need not be told from what is known.
      if (radius_ + 1 < full_radius())
        reach({child, Phase::turns & ~turns_of(face_turn(turn).face)});
      else for_each_key(phase_, child, [this](std::uint64_t key) { filters_.back().add(key); });
    }
  }

  void reach(Node node) {
    int keys = 0;
    int symmetries = 0;
    for_each_key(phase_, node.state, [&](std::uint64_t key) {
      ++symmetries;
      if (!remember(key)) return;
      ++keys;
      for (KeyFilter& filter : std::span(filters_).subspan(radius_ + 1)) filter.add(key);
    });
    if (keys == 0) return;
    next_.push_back(node);
    counts_[radius_ + 1] += keys * Symmetry::upright_count / symmetries;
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

  const Phase& phase_;
  std::vector<KeyFilter> filters_;
  std::vector<std::int64_t> counts_;
  int radius_ = -1;
  int layer_size_ = 1;
  std::vector<Node> frontier_;
  std::vector<Node> next_;
  std::vector<std::uint64_t> seen_;
};

}  // namespace quarterturn
