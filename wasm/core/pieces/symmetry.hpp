#pragma once

#include "pieces/piece_cube.hpp"

namespace quarterturn {

/// One of the 48 rotations and reflections of the cube. Seen through it, a position is just as
/// far from solved as before.
class Symmetry {
 public:
  static constexpr int count = 48;
  /// The first 16 keep the U-D axis in place; number 0 is the identity.
  static constexpr int upright_count = 16;

  [[nodiscard]] static const Symmetry& at(int number);
  /// The symmetry that is `first` and then `second`.
  [[nodiscard]] static int product(int first, int second);
  [[nodiscard]] static int inverse(int number);

  [[nodiscard]] Face operator()(Face face) const { return faces_[index(face)]; }
  [[nodiscard]] Move operator()(Move move) const {
    return Move::turn((*this)(move.face),
                      is_mirror_ && move.quarters() != 2 ? -move.amount : move.amount, move.layers);
  }
  /// The position that the images of a position's moves lead to.
  [[nodiscard]] PieceCube operator()(const PieceCube& cube) const;
  /// The image of the corners alone, or of the edges alone.
  void map(PieceKind kind, std::span<const Piece> pieces, std::span<Piece> image) const;
  [[nodiscard]] int slot(PieceKind kind, int slot) const {
    return slots_[static_cast<int>(kind)][slot].id;
  }
  /// Where each edge's slot goes, and whether it is flipped on the way.
  [[nodiscard]] const std::array<Piece, 12>& edge_slots() const {
    return slots_[static_cast<int>(PieceKind::edge)];
  }

 private:
  Symmetry() = default;
  Symmetry(Face up, Face right, Face front);
  [[nodiscard]] static const std::vector<Symmetry>& all();

  std::array<Face, 6> faces_{};
  bool is_mirror_ = false;
  /// Where each slot goes, and which spot there its reference spot becomes.
  std::array<std::array<Piece, 12>, 2> slots_{};
};

}  // namespace quarterturn
