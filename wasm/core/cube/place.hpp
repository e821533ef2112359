#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cube/cube.hpp"

namespace quarterturn {

/// The spot that a name means: its first letter is the spot's own face, and the others pick the
/// piece, as in "U", "fu" or "URF". Where a big cube has several such pieces, the one nearest to
/// the middle is meant.
[[nodiscard]] Result<int> parse_place(std::string_view name, int size);

/// The spots of places of the 3×3×3 that the program itself lists, letter for letter: "UF URF".
[[nodiscard]] std::vector<int> spots_of_places(std::string_view places);

/// The faces of the piece that has this spot, its own first: "U", "FU", "URF".
[[nodiscard]] std::string place_name(int size, int spot);

/// The piece now at a place, with its stickers in the order of the place's name.
struct PieceAtPlace {
  std::string place;
  std::string name;  ///< Its stickers' home faces.
  std::vector<int> spots;
  std::vector<Color> colors;
};

[[nodiscard]] PieceAtPlace piece_at(const Cube& cube, int spot);

/// The pieces that touch the one at `spot` with a whole side.
[[nodiscard]] std::vector<PieceAtPlace> neighbors_of(const Cube& cube, int spot);

}  // namespace quarterturn
