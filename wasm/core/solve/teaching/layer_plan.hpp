#pragma once

#include "pieces/piece_cube.hpp"

/// Chooses among the few algorithms that a beginner knows. It works on a cube that keeps its
/// hold, and knows nothing of colors or words.
namespace quarterturn {

/// One thing that a person does: face another side, turn one layer, perform an algorithm.
struct Action {
  int facing = 0;  ///< Quarter turns of the whole cube, like y, from the stage's hold.
  Moves setup;
  int algorithm = 0;  ///< Its number among those of the stage.
  int length = 0;     ///< Of the setup and the algorithm together.
  PieceCube effect;   ///< In the stage's hold.
};

/// Each algorithm from each of the four sides, also after each turn of `setup_layer` if given.
[[nodiscard]] std::vector<Action> actions_of(std::span<const Moves> algorithms,
                                             std::optional<Face> setup_layer);

/// The four corners or four edges of a horizontal layer, which are numbered in a row.
struct LayerPieces {
  PieceKind kind = PieceKind::corner;
  int first = 0;

  [[nodiscard]] constexpr std::array<int, 4> ids() const {
    return {first, first + 1, first + 2, first + 3};
  }
};

/// The actions that bring one piece home. All but the last only bring it within reach.
struct Insertion {
  int piece = 0;
  std::vector<const Action*> actions;
};

/// Brings the pieces home one at a time, in the order that takes the fewest moves.
[[nodiscard]] std::vector<Insertion> plan_insertions(const PieceCube& cube, LayerPieces layer,
                                                     std::span<const Action> actions);

using GoalTest = bool (*)(const PieceCube& cube);

/// The way to the goal with the fewest moves, among those with the fewest actions.
[[nodiscard]] std::vector<const Action*> plan_goal(const PieceCube& cube,
                                                   std::span<const Action> actions,
                                                   GoalTest is_goal);

}  // namespace quarterturn
