#include "cube/geometry.hpp"

#include <algorithm>

#include "support/english.hpp"
#include "support/invariant.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

/// The direction in which a face's rows follow each other.
Vector down_of(Face face) {
  if (face == Face::U) return normal(Face::F);
  return normal(face == Face::D ? Face::B : Face::D);
}

Vector right_of(Face face) { return cross(normal(face), down_of(face)); }

}  // namespace

Vector normal(Face face) {
  constexpr std::array<Vector, 3> axes{{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}};
  return axes[index(axis_of(face))] * (face == axis_of(face) ? 1 : -1);
}

Vector turned(Vector vector, Face about) {
  const Vector axis = normal(about);
  return axis * dot(axis, vector) + cross(vector, axis);
}

Face turned(Face face, Face about) {
  const Vector image = turned(normal(face), about);
  for (const Face candidate : all_faces) {
    if (normal(candidate) == image) return candidate;
  }
  invariant_broken("a turn takes a face to a face");
}

Spot spot_at(int size, int number) {
  const Face face = face_of(size, number);
  const int row = number / size % size;
  const int column = number % size;
  const int reach = size - 1;
  return {normal(face) * reach + down_of(face) * (2 * row - reach) +
              right_of(face) * (2 * column - reach),
          face};
}

int number_of(int size, Spot spot) {
  const int row = (dot(spot.piece, down_of(spot.face)) + size - 1) / 2;
  const int column = (dot(spot.piece, right_of(spot.face)) + size - 1) / 2;
  return (index(spot.face) * size + row) * size + column;
}

int depth_of(int size, Vector piece, Face face) {
  return (size - 1 - dot(piece, normal(face))) / 2;
}

std::vector<int> spots_of_piece(int size, int first) {
  const Spot spot = spot_at(size, first);
  std::vector<int> spots{first};
  for (const Face face : all_faces) {
    if (face != spot.face && depth_of(size, spot.piece, face) == 0) {
      spots.push_back(number_of(size, {spot.piece, face}));
    }
  }
  if (spots.size() == 3 && turned(face_of(size, spots[1]), spot.face) != face_of(size, spots[2])) {
    std::swap(spots[1], spots[2]);
  }
  return spots;
}

Result<void> check_size(int size) {
  if (size >= limits::min_size && size <= limits::max_size) return {};
  return fail(ErrorCode::bad_argument, {messages::bad_size, size});
}

}  // namespace quarterturn
