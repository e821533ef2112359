#include "pieces/symmetry.hpp"

#include <algorithm>

#include "support/invariant.hpp"

namespace quarterturn {

Symmetry::Symmetry(Face up, Face right, Face front)
    : faces_{up, right, front, opposite(up), opposite(right), opposite(front)},
      is_mirror_(cross(normal(right), normal(up)) != normal(front)) {
  for (const PieceKind kind : piece_kinds) {
    const int sides = sides_of(kind);
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      std::array<Face, 3> image{};
      for (int side = 0; side < sides; ++side)
        image[side] = (*this)(face_shown(kind, Piece::of(slot), side));
      if (is_mirror_ && kind == PieceKind::corner) std::swap(image[1], image[2]);
      const Piece found =
          certain(identify(std::span(image).first(sides)), "a symmetry maps slots to slots");
      slots_[static_cast<int>(kind)][slot] =
          Piece::of(found.id, (sides - found.orientation) % sides);
    }
  }
}

const std::vector<Symmetry>& Symmetry::all() {
  static const auto symmetries = [] {
    std::vector<Symmetry> found;
    for (const Face up : {Face::U, Face::D, Face::R, Face::L, Face::F, Face::B}) {
      for (const Face right : all_faces) {
        for (const Face front : all_faces) {
          if (dot(cross(normal(right), normal(up)), normal(front)) != 0)
            found.push_back({up, right, front});
        }
      }
    }
    return found;
  }();
  return symmetries;
}

const Symmetry& Symmetry::at(int number) { return all()[number]; }

int Symmetry::product(int first, int second) {
  std::array<Face, 6> faces{};
  std::ranges::transform(all_faces, faces.begin(),
                         [&](Face face) { return at(second)(at(first)(face)); });
  return static_cast<int>(std::ranges::find(all(), faces, &Symmetry::faces_) - all().begin());
}

int Symmetry::inverse(int number) {
  std::array<Face, 6> faces{};
  for (const Face face : all_faces) faces[index(at(number)(face))] = face;
  return static_cast<int>(std::ranges::find(all(), faces, &Symmetry::faces_) - all().begin());
}

void Symmetry::map(PieceKind kind, std::span<const Piece> pieces, std::span<Piece> image) const {
  const auto& slots = slots_[static_cast<int>(kind)];
  for (std::size_t slot = 0; slot < pieces.size(); ++slot) {
    const Piece place = slots[slot];
    const Piece home = slots[pieces[slot].id];
    const unsigned own = is_mirror_ ? 6 - pieces[slot].orientation : pieces[slot].orientation;
    const unsigned sum = 6 + place.orientation - home.orientation + own;
    image[place.id] =
        Piece::of(home.id, static_cast<int>(kind == PieceKind::corner ? sum % 3 : sum % 2));
  }
}

PieceCube Symmetry::operator()(const PieceCube& cube) const {
  PieceCube image;
  for (const PieceKind kind : piece_kinds) map(kind, cube.pieces(kind), image.pieces(kind));
  return image;
}

}  // namespace quarterturn
