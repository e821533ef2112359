#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cube/face.hpp"

namespace quarterturn {

/// A range of layers, counted from 0 at some face.
struct Layers {
  std::uint8_t first = 0;
  std::uint8_t last = 0;

  [[nodiscard]] static constexpr Layers from(int first, int last) {
    return {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(last)};
  }
  [[nodiscard]] constexpr bool contains(int depth) const { return depth >= first && depth <= last; }
  /// The same layers, counted from the opposite face.
  [[nodiscard]] constexpr Layers reversed(int size) const {
    return from(size - 1 - last, size - 1 - first);
  }
  friend constexpr bool operator==(Layers, Layers) = default;
};

/// Brings any number of quarter turns into -2 to 2. A half turn keeps its direction, for playback.
[[nodiscard]] constexpr std::int8_t reduced(int amount) {
  const int rest = amount % 4;
  return static_cast<std::int8_t>(rest == 3 || rest == -3 ? -rest / 3 : rest);
}

/// A turn relative to how the cube is held: `amount` quarter turns, clockwise as seen from `face`.
struct Move {
  Face face = Face::U;
  std::int8_t amount = 1;
  Layers layers;

  [[nodiscard]] static constexpr Move turn(Face face, int amount = 1, Layers layers = {}) {
    return {face, reduced(amount), layers};
  }
  [[nodiscard]] static constexpr Move rotation(int size, Face face, int amount = 1) {
    return turn(face, amount, Layers::from(0, size - 1));
  }

  [[nodiscard]] constexpr Move inverse() const { return turn(face, -amount, layers); }
  /// 0 to 3 clockwise quarter turns.
  [[nodiscard]] constexpr int quarters() const { return (amount + 4) % 4; }
  [[nodiscard]] constexpr bool is_rotation(int size) const {
    return layers == Layers::from(0, size - 1);
  }
  /// The same turn, described from `side`: this move's face or its opposite.
  [[nodiscard]] constexpr Move seen_from(Face side, int size) const {
    if (side == face) return *this;
    return turn(side, quarters() == 2 ? amount : -amount, layers.reversed(size));
  }
  /// The same turn, described from the face that is nearer to its layers.
  [[nodiscard]] constexpr Move from_nearer_face(int size) const {
    return layers.first + layers.last >= size ? seen_from(opposite(face), size) : *this;
  }
  friend constexpr bool operator==(Move, Move) = default;
};

using Moves = std::vector<Move>;

[[nodiscard]] Moves inverse(std::span<const Move> moves);
void append(Moves& moves, std::span<const Move> more);

}  // namespace quarterturn
