#pragma once

#include <span>
#include <vector>

#include "cube/hold.hpp"

namespace quarterturn {

enum class Turn : std::uint8_t { clockwise = 1, half = 2, counterclockwise = 3 };

/// "clockwise", "double" or "counterclockwise".
[[nodiscard]] std::string_view name(Turn turn);
[[nodiscard]] Message in_words(Turn turn);

/// A turn of the face whose center has `color`, however the cube is held.
struct ColorMove {
  Color color = Color::white;
  Turn turn = Turn::clockwise;
  Layers layers;

  friend bool operator==(ColorMove, ColorMove) = default;
};

struct ColorSequence {
  std::vector<ColorMove> moves;
  Hold hold;  ///< At the end.
};

/// The turns, named by color, that `moves` makes on a cube held as `hold`. None moves a center.
[[nodiscard]] Result<ColorSequence> to_color_moves(std::span<const Move> moves, Hold hold,
                                                   int size);

/// The relative moves that make these turns on a cube held as `hold`.
[[nodiscard]] Result<Moves> from_color_moves(std::span<const ColorMove> moves, Hold hold, int size);

/// The turns that `move` makes while the centers stay put. Where it carries them along, these are
/// the layers on either side of it, turned the other way. For odd sizes.
[[nodiscard]] Moves around_centers(Move move, int size);

/// Refuses the even sizes.
[[nodiscard]] Result<void> check_centers(int size);

}  // namespace quarterturn
