#pragma once

#include <span>

#include "cube/cube.hpp"

/// What a beginner learns by heart: a few algorithms, and the cases in which each is used.
///
/// A *position* is a cube whose scheme is the hold that it is in. So each sticker's identity is the
/// spot where it belongs, even on a cube that has no centers to go by.
namespace quarterturn {

struct Algorithm {
  Wording name;
  std::string_view macro;  ///< Its name among the Lab's macros, if it has one.
  std::string_view moves;
};

/// `look` is true of the cube as it is found, and `hold` once it is set up for the algorithm.
/// Their argument is the piece, or the last layer's color.
struct Case {
  Wording look;
  Wording hold;
  Wording why;
  const Algorithm* algorithm = nullptr;  ///< None if setting up is all there is to do.
};

/// A case of one piece, as it is when set up.
struct PieceCase {
  Case lesson;
  std::string_view place;  ///< Where one of the piece's stickers is.
  /// Where that sticker belongs. If empty, anywhere, and it is the piece's reference sticker.
  std::string_view home;
};

/// A case of the whole last layer. Of a stage's cases, the first that fits is the one.
struct LayerCase {
  Case lesson;
  bool (*fits)(const Cube& position);  ///< When set up.
  /// The places of the stickers that tell it, apart by spaces. If empty, the last layer's color
  /// does.
  std::string_view telling_places;
};

[[nodiscard]] std::span<const PieceCase> first_layer_corner_cases();
[[nodiscard]] std::span<const PieceCase> middle_edge_cases();
[[nodiscard]] std::span<const LayerCase> last_layer_cross_cases();
[[nodiscard]] std::span<const LayerCase> orient_corner_cases();
[[nodiscard]] std::span<const LayerCase> place_corner_cases();
[[nodiscard]] std::span<const LayerCase> place_edge_cases();

/// The spot of a place that is written in the source, such as "FUR".
[[nodiscard]] int spot_named(std::string_view place, int size);

}  // namespace quarterturn
