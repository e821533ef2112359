#include "pieces/slots.hpp"

#include "cube/geometry.hpp"
#include "support/invariant.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

Face face_of_slot(PieceKind kind, int slot, int side) {
  return certain(face_of_letter(slot_name(kind, slot)[side]), "slots are named by faces");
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
  // The faces are the digits of a number, after a leading 1 that tells edges from corners.
  static const auto by_faces = [] {
    std::array<std::optional<Piece>, std::size_t{2} * 6 * 6 * 6> table{};
    for (const PieceKind kind : piece_kinds) {
      for (int i = 0; i < 24; ++i) {
        const Piece piece = Piece::of(i / sides_of(kind), i % sides_of(kind));
        int number = 1;
        for (int side = 0; side < sides_of(kind); ++side)
          number = number * 6 + index(face_shown(kind, piece, side));
        table[number] = piece;
      }
    }
    return table;
  }();
  int number = 1;
  for (const Face face : faces) number = number * 6 + index(face);
  return by_faces[number];
}

bool is_odd_order(std::span<const Piece> pieces) {
  bool is_odd = false;
  for (std::size_t later = 1; later < pieces.size(); ++later) {
    for (const Piece piece : pieces.first(later)) is_odd = is_odd != (piece.id > pieces[later].id);
  }
  return is_odd;
}

}  // namespace quarterturn
