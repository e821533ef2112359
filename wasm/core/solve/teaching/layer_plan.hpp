#pragma once

#include <functional>

#include "pieces/piece_cube.hpp"

/// The searches behind the beginner's method. They work on a cube that keeps its hold, and know
/// nothing of colors or words.
namespace quarterturn {

/// One thing that a person does: face another side, turn one layer, perform a known sequence.
struct Action {
  int facing = 0;  ///< Quarter turns of the whole cube, like y, from the stage's hold.
  Moves setup;
  std::string_view name;  ///< Of the sequence; empty for moves that are found by eye.
  Moves sequence;
  PieceCube effect;  ///< In the stage's hold.
  int piece = -1;    ///< The one that it is for, in a stage that goes piece by piece.

  [[nodiscard]] int length() const { return static_cast<int>(setup.size() + sequence.size()); }
};

using Plan = std::vector<Action>;

struct NamedSequence {
  std::string_view name;
  std::string_view moves;
};

/// Each sequence from each of the four sides, after each turn of `setup_layer` if there is one.
[[nodiscard]] std::vector<Action> actions_of(std::span<const NamedSequence> sequences,
                                             std::optional<Face> setup_layer);

/// Brings the four top edges home, the easiest first, each in the fewest face turns.
[[nodiscard]] Plan plan_cross(PieceCube cube);

/// Brings four pieces home, from `first` on, one at a time, in the order that is shortest.
[[nodiscard]] Plan plan_pieces(const PieceCube& cube, PieceKind kind, int first,
                               std::span<const Action> actions);

/// The shortest way to the goal among those with the fewest actions.
[[nodiscard]] Plan plan_goal(const PieceCube& cube, std::span<const Action> actions,
                             const std::function<bool(const PieceCube&)>& is_goal);

}  // namespace quarterturn
