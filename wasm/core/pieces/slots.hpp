#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "cube/face.hpp"

namespace quarterturn {

enum class PieceKind : std::uint8_t { corner, edge };

inline constexpr std::array piece_kinds{PieceKind::corner, PieceKind::edge};

/// The kinds of piece that a 2×2×2 or a 3×3×3 has.
[[nodiscard]] constexpr std::span<const PieceKind> kinds_of(int size) {
  return std::span(piece_kinds).first(size == 3 ? 2 : 1);
}

[[nodiscard]] constexpr int slot_count(PieceKind kind) {
  return kind == PieceKind::corner ? 8 : 12;
}
/// A piece has as many orientations as stickers.
[[nodiscard]] constexpr int sides_of(PieceKind kind) { return kind == PieceKind::corner ? 3 : 2; }

/// Slots and pieces in Kociemba's order. A name's first letter is its reference sticker.
[[nodiscard]] constexpr std::string_view slot_name(PieceKind kind, int slot) {
  constexpr std::array corners{"URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB"};
  constexpr std::array edges{"UR", "UF", "UL", "UB", "DR", "DF",
                             "DL", "DB", "FR", "FL", "BL", "BR"};
  return kind == PieceKind::corner ? corners[slot] : edges[slot];
}

/// A slot's spots, in the order of its name. Every size has corners; edges are the middle ones of
/// an odd size.
[[nodiscard]] std::span<const int> slot_spots(PieceKind kind, int slot, int size = 3);

/// A piece as it lies in some slot: its reference sticker is on that slot's spot `orientation`.
struct Piece {
  std::uint8_t id = 0;
  std::uint8_t orientation = 0;

  [[nodiscard]] static constexpr Piece of(int id, int orientation = 0) {
    return {static_cast<std::uint8_t>(id), static_cast<std::uint8_t>(orientation)};
  }
  friend constexpr bool operator==(Piece, Piece) = default;
};

/// The piece that has stickers of these home faces, in a slot's order; nothing if there is none.
[[nodiscard]] std::optional<Piece> identify(std::span<const Face> faces);

/// The home face that `piece` shows on its slot's spot `side`.
[[nodiscard]] Face face_shown(PieceKind kind, Piece piece, int side);

/// Whether it takes an odd number of exchanges to bring these pieces home. They must all differ.
[[nodiscard]] bool is_odd_order(std::span<const Piece> pieces);

}  // namespace quarterturn
