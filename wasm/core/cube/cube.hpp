#pragma once

#include <span>
#include <vector>

#include "cube/geometry.hpp"
#include "cube/hold.hpp"
#include "cube/permutation.hpp"

namespace quarterturn {

/// An immutable cube that knows where each of its stickers is. A sticker's identity is the number
/// of its home spot, and the scheme gives each home face a color.
class Cube {
 public:
  /// Solved. The size must be from 2 to 7.
  explicit Cube(int size = 3, Hold scheme = {});
  Cube(int size, Permutation stickers, Hold scheme);

  /// The cube that shows `colors`, each of which must cover a sixth of it. Stickers get the
  /// identities of the pieces that they make up, as far as such pieces exist.
  [[nodiscard]] static Cube showing(int size, std::span<const Color> colors, Hold scheme);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Hold& scheme() const { return scheme_; }
  [[nodiscard]] const Permutation& stickers() const { return stickers_; }

  [[nodiscard]] Face home_face(int spot) const { return face_of(size_, stickers_.source(spot)); }
  [[nodiscard]] Color color(int spot) const { return scheme_.color(home_face(spot)); }
  [[nodiscard]] std::vector<Color> colors() const;

  /// Numbers written on the stickers, by identity; empty if there are none.
  [[nodiscard]] const std::vector<int>& labels() const { return labels_; }
  [[nodiscard]] Cube with_labels(std::vector<int> labels) const;
  /// The number on the sticker at `spot`: without labels, one more than its identity.
  [[nodiscard]] int label(int spot) const;

  /// How the centers lie. An even cube has none, and counts as held in its scheme.
  [[nodiscard]] Hold hold() const;

  /// Whether each face has one color, however the cube is held.
  [[nodiscard]] bool is_solved() const;
  /// Whether both show the same colors, or if both have labels the same labels, in the same spots.
  [[nodiscard]] bool looks_like(const Cube& other) const;
  [[nodiscard]] bool looks_like_in_some_hold(const Cube& other) const;

  [[nodiscard]] Cube apply(const Permutation& effect) const;
  [[nodiscard]] Cube apply(std::span<const Move> moves) const;

  /// Rotated into `target`, which must be a hold of this cube's scheme.
  [[nodiscard]] Cube held_as(const Hold& target) const;
  /// Rotated so that `side` comes to the front.
  [[nodiscard]] Cube view(Face side) const;

 private:
  int size_;
  Permutation stickers_;
  Hold scheme_;
  std::vector<int> labels_;
};

}  // namespace quarterturn
