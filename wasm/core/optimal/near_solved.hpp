#pragma once

#include "optimal/h48.hpp"
#include "solve/tables/turn_set.hpp"
#include "tables/packed_entries.hpp"

namespace quarterturn::optimal {

/// Every value of the coordinate within seven moves of solved, with all its flips. It takes a tenth
/// of a second, and is enough for short proofs. The large table is built from it, and falls back on
/// it for the distances that two bits cannot tell apart.
class NearSolved {
 public:
  static constexpr int radius = 7;

  explicit NearSolved(const H48& h48);

  /// Goes on for about `budget` positions. True once it is whole.
  bool build(int budget);
  [[nodiscard]] bool is_built() const { return distance_ > radius; }
  [[nodiscard]] double progress() const;

  /// No position with this key is closer. Keys that share a place in the hash table get the least
  /// of their distances, so this never says too much.
  [[nodiscard]] int bound(H48::Key key) const { return bounds_[place_of(key)]; }

  /// Gives `visit` the edge keys in one class that `turns` more turns lead to from `distance`, some
  /// at a time. It works backward from the class, so classes can be filled in side by side.
  void for_each_beyond(int class_number, int distance, int turns, auto visit) const {
    std::vector<H48::EdgeKey> keys(largest_layer_);
    walk_back({h48_.representative(class_number), {}, all_turns}, turns, [&](const Walk& walk) {
      const H48::Reduced source = h48_.reduced(walk.corners.corners);
      const std::vector<PackedPieces>& edges = layers_[distance][source.class_number];
      if (edges.empty()) return;
      h48_.edge_keys_of(edges, h48_.map_back(source.symmetry, walk.way_back), keys.data());
      visit(std::span(keys).first(edges.size()));
    });
  }

  /// How many values lie at this distance.
  [[nodiscard]] std::size_t count(int distance) const;

 private:
  static constexpr int place_bits = 22;

  struct Walk {
    PackedCube corners;
    PackedCube way_back;
    TurnSet next_turns = 0;
  };

  [[nodiscard]] static Position place_of(H48::Key key) {
    return key * 0x9E3779B97F4A7C15 >> (64 - place_bits);
  }

  void walk_back(const Walk& walk, int turns, const auto& arrive) const {
    if (turns == 0) {
      arrive(walk);
      return;
    }
    Walk next;
    for (TurnSet rest = walk.next_turns; rest != 0;) {
      const int turn = take_lowest(rest);
      h48_.multiply(walk.corners, h48_.turn(turn), next.corners);
      h48_.multiply(h48_.turn(inverse_turn(turn)), walk.way_back, next.way_back);
      next.next_turns = turns_after(turn);
      walk_back(next, turns - 1, arrive);
    }
  }

  /// Those that are new are at the distance being built.
  void add(int class_number, std::vector<H48::EdgeKey> keys);

  const H48& h48_;
  /// By distance and class. Where the corners are symmetric, a value is there in each of its forms.
  std::array<std::vector<std::vector<PackedPieces>>, radius + 1> layers_;
  std::vector<std::vector<H48::EdgeKey>> known_;  ///< By class, in order; only while building.
  std::size_t largest_layer_ = 0;
  PackedEntries<4> bounds_;
  int distance_ = 0;
  int next_class_ = 0;
};

}  // namespace quarterturn::optimal
