#pragma once

#include <vector>

#include "cube/face.hpp"

namespace quarterturn {

/// x points right, y up and z to the front. The unit is half a piece, so that the centers of
/// pieces have whole coordinates on every size: from 1 - size to size - 1, in steps of two.
struct Vector {
  int x = 0;
  int y = 0;
  int z = 0;

  friend constexpr bool operator==(Vector, Vector) = default;
  friend constexpr Vector operator+(Vector a, Vector b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr Vector operator*(Vector a, int k) { return {a.x * k, a.y * k, a.z * k}; }
};

[[nodiscard]] constexpr int dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
[[nodiscard]] constexpr Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

[[nodiscard]] Vector normal(Face face);

/// After a clockwise quarter turn, seen from outside the face `about`.
[[nodiscard]] Vector turned(Vector vector, Face about);
[[nodiscard]] Face turned(Face face, Face about);

/// Where a sticker can be: on one face of the piece whose center is `piece`.
struct Spot {
  Vector piece;
  Face face = Face::U;
};

/// Spots are numbered as in a facelet string: faces in URFDLB order, each row by row.
[[nodiscard]] constexpr int sticker_count(int size) { return 6 * size * size; }
[[nodiscard]] constexpr Face face_of(int size, int spot) { return all_faces[spot / (size * size)]; }
[[nodiscard]] constexpr bool has_centers(int size) { return size % 2 == 1; }
[[nodiscard]] constexpr int center_spot(int size, Face face) {
  return index(face) * size * size + size * size / 2;
}

[[nodiscard]] Spot spot_at(int size, int number);
[[nodiscard]] int number_of(int size, Spot spot);

/// How many layers lie between `face` and the piece.
[[nodiscard]] int depth_of(int size, Vector piece, Face face);

/// The spots of the piece that has the spot `first`: that one, then clockwise around a corner.
[[nodiscard]] std::vector<int> spots_of_piece(int size, int first);

/// Refuses sizes other than 2 to 7.
[[nodiscard]] Result<void> check_size(int size);

}  // namespace quarterturn
