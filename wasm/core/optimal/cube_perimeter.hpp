#pragma once

#include "optimal/h48.hpp"
#include "solve/tables/key_filter.hpp"
#include "solve/tables/turn_set.hpp"

namespace quarterturn::optimal {

/// A Bloom filter of all whole cubes within six moves. Many patterns and last layers look nearly
/// solved to the coordinate, and without this their searches would hardly be pruned.
class CubePerimeter {
 public:
  static constexpr int radius = 6;

  explicit CubePerimeter(const H48& h48) : h48_(h48) {}

  /// Goes on for about `budget` positions. True once it is whole.
  bool build(int budget);

  /// Until it is whole, any cube may be.
  [[nodiscard]] bool may_be_within(const PackedCube& cube, int distance) const {
    return distance > radius || !is_built_ || filter_.may_have(key_of(cube));
  }

 private:
  /// Up to half of the way.
  struct Half {
    PackedCube cube;
    int length = 0;
    TurnSet first_turn = 0;
    TurnSet next_turns = all_turns;
  };

  [[nodiscard]] static std::uint64_t key_of(const PackedCube& cube) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(cube);
    std::uint64_t key = 0;
    for (int i = 0; i < 3; ++i) key = std::rotl((key ^ words[i]) * 0x9E3779B97F4A7C15, 32);
    return key;
  }

  void list_halves();

  const H48& h48_;
  std::vector<Half> halves_;
  std::size_t next_half_ = 0;
  KeyFilter filter_;
  bool is_built_ = false;
};

}  // namespace quarterturn::optimal
