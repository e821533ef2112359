#pragma once

#include <span>
#include <vector>

#include "solve/tables/tables.hpp"

namespace quarterturn {

/// The first turns of phase 2, taken a whole level at a time. Far from the goal a position has few
/// children and nearly all of them fail, so a depth-first search would wait for memory at each.
class Phase2Fan {
 public:
  static constexpr int deepest = 4;

  struct Branch {
    Phase2::State state;
    std::array<std::uint8_t, deepest> turns{};
  };

  struct Shape {
    TurnSet first_turns = 0;
    TurnSet allowed = 0;
    int depth = 0;
    int room = 0;  ///< For all of phase 2.
  };

  explicit Phase2Fan(const Tables& tables) : tables_(tables) {}

  /// The branches that may reach the goal in the room that is left, in depth-first order. They last
  /// until the next call. The positions visited are taken off `budget`.
  [[nodiscard]] std::span<const Branch> spread(Phase2::State start, const Shape& shape,
                                               int& budget);

 private:
  const Tables& tables_;
  std::vector<Branch> parents_;
  std::vector<Branch> children_;
};

}  // namespace quarterturn
