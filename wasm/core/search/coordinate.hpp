#pragma once

#include <array>

#include "search/marking.hpp"

namespace quarterturn::search {

/// Numbers the arrangements of a marking that the moves can reach from one start, so that a move
/// becomes a look-up.
class Coordinate {
 public:
  Coordinate(Marking marking, const MoveSet& moves, const Permutation& start);

  /// Goes on listing arrangements for about `budget` moves. True once all are there.
  bool build(int budget);

  [[nodiscard]] const Marking& marking() const { return marking_; }
  [[nodiscard]] int count() const { return static_cast<int>(arrangements_.size()); }
  [[nodiscard]] std::size_t bytes() const;

  /// Nothing if the moves cannot lead there from the start.
  [[nodiscard]] std::optional<int> value_of(const Permutation& stickers) const;
  /// The value after each move.
  [[nodiscard]] const std::int32_t* successors(int value) const {
    return &successors_[value * sources_.size()];
  }
  /// For each value, whether the goal may be met as far as the marks can tell.
  [[nodiscard]] std::vector<bool> values_meeting(const Goal& goal) const;

 private:
  /// Turns keep a sticker within 24 spots, on every size.
  static constexpr int most_spots = 24;
  /// The mark on each of `spots_`.
  using Arrangement = std::array<std::uint8_t, most_spots>;

  [[nodiscard]] Arrangement arrangement_of(const Permutation& stickers) const;
  /// Where in the hash table an arrangement is, or would go.
  [[nodiscard]] std::size_t bucket_of(const Arrangement& arrangement) const;
  int find_or_add(const Arrangement& arrangement);

  Marking marking_;
  std::vector<int> spots_;
  std::vector<Arrangement> sources_;  ///< For each move, from which of the spots each mark comes.
  std::vector<Arrangement> arrangements_;
  std::vector<std::int32_t> buckets_;  ///< One more than a value; 0 if empty.
  std::vector<std::int32_t> successors_;
};

}  // namespace quarterturn::search
