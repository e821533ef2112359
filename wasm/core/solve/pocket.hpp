#pragma once

#include <vector>

#include "solve/tables/move_table.hpp"
#include "solve/tables/turn_set.hpp"
#include "support/random.hpp"

namespace quarterturn {

enum class Metric : std::uint8_t { htm, qtm };

/// Shortest solutions of the 2×2×2. With the corner DBL as the anchor, U, R and F reach all
/// 3,674,160 positions. A table knows the distances near solved, and a short search gets there.
class PocketSolver {
 public:
  static constexpr int anchor = 6;
  static constexpr TurnSet turns = turns_of(Face::U) | turns_of(Face::R) | turns_of(Face::F);
  static constexpr int position_count = 5040 * 729;

  /// The default radius balances the time to build against the time to search.
  explicit PocketSolver(Metric metric) : PocketSolver(metric, metric == Metric::htm ? 7 : 9) {}
  PocketSolver(Metric metric, int radius);

  /// The anchor must be at home. In the quarter-turn metric a half turn comes as two moves.
  [[nodiscard]] Moves solve(const PieceCube& cube) const;

  /// How many positions lie at each distance, up to the radius.
  [[nodiscard]] const std::vector<int>& counts() const { return counts_; }

  /// Uniform, with the anchor at home. Released seeds depend on the order of its draws.
  [[nodiscard]] static PieceCube random_position(Random& random);

 private:
  struct Position {
    std::uint16_t order = 0;
    std::uint16_t twist = 0;

    [[nodiscard]] int number() const { return order * 729 + twist; }
  };

  [[nodiscard]] Position after(Position position, int turn) const {
    return {order_moves_[position.order][turn], twist_moves_[position.twist][turn]};
  }
  bool search(Position position, int remaining, Moves& path) const;

  Metric metric_;
  TurnSet turns_;
  MoveTable order_moves_;
  MoveTable twist_moves_;
  std::vector<std::uint8_t> distances_;  ///< One more than the radius, for all that lie beyond it.
  std::vector<int> counts_;
};

}  // namespace quarterturn
