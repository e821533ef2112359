#pragma once

#include "cube/cube.hpp"

/// How far a 3×3×3 has got with CFOP or Roux, as it is held.
namespace quarterturn {

/// Each includes those before it.
enum class CfopMilestone : std::uint8_t {
  none,
  cross,
  one_pair,
  two_pairs,
  three_pairs,
  f2l,
  oll,
  solved
};
enum class RouxMilestone : std::uint8_t { none, first_block, second_block, cmll, solved };

/// With the cross on the bottom.
[[nodiscard]] CfopMilestone cfop_milestone(const Cube& cube);

/// The side colors of each pair that is in its slot.
[[nodiscard]] std::vector<std::array<Color, 2>> pairs_in(const Cube& cube);

/// The colors that the sides will have, if a first block stands at the bottom left.
[[nodiscard]] std::optional<Hold> frame_of_first_block(const Cube& cube);
[[nodiscard]] RouxMilestone roux_milestone(const Cube& cube);

}  // namespace quarterturn
