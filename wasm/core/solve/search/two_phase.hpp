#pragma once

#include <optional>

#include "solve/search/axis_view.hpp"
#include "solve/search/phase2_fan.hpp"
#include "solve/tables/tables.hpp"

namespace quarterturn {

/// Kociemba's two-phase search, resumable. It finds ever shorter solutions, each of the form
/// phase 1, phase 2, pre-moves; docs/solver.md explains the ideas.
class TwoPhaseSearch {
 public:
  /// Looks for solutions of at most `limit` moves among the `allowed` turns.
  TwoPhaseSearch(const Tables& tables, const PieceCube& cube, TurnSet allowed, int limit);

  /// Visits about `budget` positions, and returns early with a solution shorter than all before.
  [[nodiscard]] std::optional<Moves> step(int budget);

  /// From now on solutions of at most `limit` moves count.
  void set_limit(int limit) { limit_ = std::min(limit, longest - 1); }
  [[nodiscard]] bool is_exhausted() const { return length_ > limit_; }

 private:
  static constexpr int longest = 32;
  static constexpr int most_premoves = 3;

  /// Where phase 1 starts: a view, with some turns put before its scramble.
  struct Root {
    int view = 0;
    int premove_count = 0;
    /// The last moves of the solution, the first of them a quarter turn of a side.
    std::array<std::uint8_t, most_premoves> premoves{};
    Phase1::State state;
  };

  struct Frame {
    Phase1::State state;
    TurnSet untried = 0;
  };

  [[nodiscard]] bool add_more_roots();
  void add_roots(Root root, const PieceCube& cube, int premove_count);
  [[nodiscard]] Phase2::State pieces_at_root(int twin);
  void start_next_root();
  void push(Phase1::State state, TurnSet turns);
  [[nodiscard]] std::optional<Moves> finish(int moves_made);
  [[nodiscard]] bool start_phase2(Phase2::State state, TurnSet turns, int at, int room);
  [[nodiscard]] bool search_phase2(Phase2::State state, TurnSet turns, int at, int remaining);

  const Tables& tables_;
  std::vector<AxisView> views_;
  std::vector<Root> roots_;
  int batches_ =
      0;  ///< Roots are made when first needed, a view and a number of pre-moves at a time.
  Phase2Fan fan_;
  int limit_;
  int length_ = 0;  ///< Of phase 1 and the pre-moves together.
  std::size_t next_root_ = 0;
  Root root_;
  /// For the first pre-move as it is, and reversed: phase 1 cannot tell the two apart.
  std::array<std::optional<Phase2::State>, 2> root_pieces_;
  int goal_depth_ = 0;  ///< Phase 1's length from this root.
  int depth_ = -1;
  int budget_ = 0;
  int end_ = 0;  ///< Of a solution in `path_`.
  std::array<Frame, longest> stack_{};
  std::array<std::uint8_t, longest + most_premoves> path_{};
};

}  // namespace quarterturn
