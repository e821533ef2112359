#pragma once

#include "solve/big/guides/guide.hpp"
#include "solve/big/ring.hpp"

namespace quarterturn::big {

/// Counts how far the wings are from being split: each edge with one wing on an oriented seat of
/// the ring, and one on another. Either may be the one, as long as an even number of edges have
/// theirs exchanged. Those are 2,048 goals, which no table of a useful size could tell apart.
class SplitGuide : public Guide {
 public:
  SplitGuide(Ring ring, std::span<const Move> moves);

  [[nodiscard]] std::optional<State> read(const Permutation& stickers) const override;
  [[nodiscard]] State after(State state, int move) const override;
  [[nodiscard]] int distance(State state) const override;
  void distances_after(State state, Distances& distances) const override;

 private:
  Ring ring_;
  std::vector<Ring::Seats> destinations_;
  /// For each move, the seats that it takes from the oriented ones to the others, or back.
  std::vector<std::uint32_t> crossing_;
};

}  // namespace quarterturn::big
