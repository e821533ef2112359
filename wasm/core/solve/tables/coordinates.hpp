#pragma once

#include <cstdint>

#include "pieces/symmetry.hpp"

/// A coordinate numbers one aspect of a cube, so that a move becomes a look-up in a table.
/// Each has `count` values, `of` to read it and `example` to make a cube that has it.
/// Those that are sorted into symmetry classes can also read it from a cube's image.
namespace quarterturn {

/// How the corners are twisted. 3^7: the eighth follows.
struct Twist {
  static constexpr int count = 2187;
  [[nodiscard]] static int of(const PieceCube& cube);
  [[nodiscard]] static int of_image(const PieceCube& cube, const Symmetry& symmetry);
  [[nodiscard]] static PieceCube example(int value);
};

/// How the edges are flipped. 2^11: the twelfth follows.
struct Flip {
  static constexpr int count = 2048;
  [[nodiscard]] static int of(const PieceCube& cube);
  [[nodiscard]] static PieceCube example(int value);
};

/// Where the corners are. 8!.
struct CornerOrder {
  static constexpr int count = 40320;
  [[nodiscard]] static int of(const PieceCube& cube);
  [[nodiscard]] static int of_image(const PieceCube& cube, const Symmetry& symmetry);
  [[nodiscard]] static PieceCube example(int value);
};

/// Where the four edges of one layer are: which slots (12 choose 4), times 24 orders.
struct Quartet {
  static constexpr int count = 11880;
  static constexpr int orders = 24;
  /// The values below this use only slots of the U and D layers.
  static constexpr int outside_slice_count = 1680;
  /// Each layer's first edge.
  enum Layer : std::uint8_t { up = 0, down = 4, slice = 8 };

  using Slots = std::array<std::uint8_t, 4>;
  [[nodiscard]] static int of(const Slots& slots);
  [[nodiscard]] static int of(const PieceCube& cube, Layer layer);
  [[nodiscard]] static Slots slots(int value);
};

/// Which slots hold the edges of the slice between U and D. 12 choose 4.
struct Slice {
  static constexpr int count = 495;
  static constexpr int solved = count - 1;
  [[nodiscard]] static int of(const PieceCube& cube) {
    return Quartet::of(cube, Quartet::slice) / Quartet::orders;
  }
  [[nodiscard]] static PieceCube example(int value);
};

}  // namespace quarterturn
