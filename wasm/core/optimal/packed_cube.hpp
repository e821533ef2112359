#pragma once

#include <array>
#include <cstdint>

#include "pieces/piece_cube.hpp"

/// Proofs of shortest solutions for the 3×3×3. docs/optimal.md explains how the parts fit.
namespace quarterturn::optimal {

/// A byte for each slot, with its piece in the low bits and that piece's orientation from bit 4.
/// Multiplying two of them is then one byte shuffle, as in Andrew Skalski's vcube.
struct alignas(16) PackedPieces {
  static constexpr std::uint8_t id_bits = 0x0F;
  static constexpr std::uint8_t orientation_bits = 0x30;
  /// Orientations count in this, and are taken modulo the next two.
  static constexpr std::uint8_t flipped = 0x10;
  static constexpr std::uint8_t edge_modulus = 2 * flipped;
  static constexpr std::uint8_t corner_modulus = 3 * flipped;

  /// The slots that no piece needs stay as they are here.
  std::array<std::uint8_t, 16> bytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  [[nodiscard]] static constexpr PackedPieces of(std::span<const Piece> pieces) {
    PackedPieces packed;
    for (std::size_t slot = 0; slot < pieces.size(); ++slot)
      packed.bytes[slot] = pieces[slot].id + pieces[slot].orientation * flipped;
    return packed;
  }
  friend bool operator==(const PackedPieces&, const PackedPieces&) = default;
};

struct alignas(32) PackedCube {
  PackedPieces edges;
  PackedPieces corners;

  [[nodiscard]] static constexpr PackedCube of(const PieceCube& cube) {
    return {PackedPieces::of(cube.edges), PackedPieces::of(cube.corners)};
  }
  friend bool operator==(const PackedCube&, const PackedCube&) = default;
};

}  // namespace quarterturn::optimal
