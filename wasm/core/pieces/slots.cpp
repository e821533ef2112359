#include "pieces/slots.hpp"

#include "cube/geometry.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

Face face_of_slot(PieceKind kind, int slot, int side) {
  return face_of_letter(slot_name(kind, slot)[side]).value_or(Face::U);
}

}  // namespace

std::span<const int> slot_spots(PieceKind kind, int slot, int size) {
  using Slots = std::array<std::array<int, 3>, 12>;
  static const auto spots = [] {
    std::array<std::array<Slots, 2>, limits::max_size + 1> table{};
    for (int n = limits::min_size; n <= limits::max_size; ++n) {
      for (const PieceKind each : piece_kinds) {
        for (int i = 0; i < slot_count(each); ++i) {
          Vector piece;
          for (int k = 0; k < sides_of(each); ++k)
            piece = piece + normal(face_of_slot(each, i, k)) * (n - 1);
          for (int k = 0; k < sides_of(each); ++k) {
            table[n][static_cast<int>(each)][i][k] =
                number_of(n, {piece, face_of_slot(each, i, k)});
          }
        }
      }
    }
    return table;
  }();
  return std::span(spots[size][static_cast<int>(kind)][slot]).first(sides_of(kind));
}

Face face_shown(PieceKind kind, Piece piece, int side) {
  const int sides = sides_of(kind);
  return face_of_slot(kind, piece.id, (side + sides - piece.orientation) % sides);
}

std::optional<Piece> identify(std::span<const Face> faces) {
  const PieceKind kind = faces.size() == 3 ? PieceKind::corner : PieceKind::edge;
  for (int id = 0; id < slot_count(kind); ++id) {
    for (int orientation = 0; orientation < sides_of(kind); ++orientation) {
      const Piece piece = Piece::of(id, orientation);
      int side = 0;
      while (side < sides_of(kind) && face_shown(kind, piece, side) == faces[side]) ++side;
      if (side == sides_of(kind)) return piece;
    }
  }
  return std::nullopt;
}

}  // namespace quarterturn
