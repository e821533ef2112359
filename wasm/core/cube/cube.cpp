#include "cube/cube.hpp"

#include <algorithm>

#include "cube/turning.hpp"
#include "support/invariant.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

constexpr int unknown = -1;

/// The spot that `spot` came from, if the cube was rotated from the Western scheme into `rotation`.
int spot_before(int size, Spot spot, const Hold& rotation) {
  const auto origin = [&](Face side) { return all_faces[index(rotation.color(side))]; };
  const Vector piece = normal(origin(Face::R)) * spot.piece.x +
                       normal(origin(Face::U)) * spot.piece.y +
                       normal(origin(Face::F)) * spot.piece.z;
  return number_of(size, {piece, origin(spot.face)});
}

/// A piece can only have got to a slot by one of the 24 rotations of the whole cube.
struct Arrivals {
  std::vector<int> spots;
  /// For each rotation, the home of the sticker on each of the spots.
  std::array<std::array<int, 3>, 24> homes{};
};

std::vector<Arrivals> trace_arrivals(int size) {
  const auto rotations = Hold().all_holds();
  std::vector<Arrivals> slots;
  for (int first = 0; first < sticker_count(size); ++first) {
    Arrivals slot{spots_of_piece(size, first)};
    if (std::ranges::min(slot.spots) < first) continue;
    for (std::size_t side = 0; side < slot.spots.size(); ++side) {
      const Spot spot = spot_at(size, slot.spots[side]);
      for (std::size_t way = 0; way < rotations.size(); ++way)
        slot.homes[way][side] = spot_before(size, spot, rotations[way]);
    }
    slots.push_back(std::move(slot));
  }
  return slots;
}

/// Traced once for each size that is asked for, because every solve of a text begins here.
template <int Size = limits::min_size>
const std::vector<Arrivals>& arrivals_of(int size) {
  if constexpr (Size < limits::max_size) {
    if (size > Size) return arrivals_of<Size + 1>(size);
  }
  static const std::vector<Arrivals> slots = trace_arrivals(Size);
  return slots;
}

}  // namespace

Cube::Cube(int size, Hold scheme) : Cube(size, Permutation(sticker_count(size)), scheme) {}

Cube::Cube(int size, Permutation stickers, Hold scheme)
    : size_(size), stickers_(std::move(stickers)), scheme_(scheme) {}

Cube Cube::showing(int size, std::span<const Color> colors, Hold scheme) {
  const int count = sticker_count(size);
  std::vector<int> homes(count, unknown);
  std::vector<int> uses(count);
  const auto assign = [&](int spot, int home) {
    homes[spot] = home;
    ++uses[home];
  };

  for (const Arrivals& slot : arrivals_of(size)) {
    const int sides = static_cast<int>(slot.spots.size());
    std::array<int, 3> face_starts{};
    for (int side = 0; side < sides; ++side)
      face_starts[side] = index(scheme.side(colors[slot.spots[side]])) * size * size;
    for (const std::array<int, 3>& way : slot.homes) {
      int side = 0;
      while (side < sides && way[side] >= face_starts[side] &&
             way[side] < face_starts[side] + size * size && uses[way[side]] == 0)
        ++side;
      if (side < sides) continue;
      for (side = 0; side < sides; ++side) assign(slot.spots[side], way[side]);
      break;
    }
  }

  for (int spot = 0; spot < count; ++spot) {
    if (homes[spot] != unknown) continue;
    int home = index(scheme.side(colors[spot])) * size * size;
    const int end_of_face = home + size * size;
    while (home < end_of_face && uses[home] != 0) ++home;
    if (home == end_of_face) invariant_broken("each color covers a sixth of a cube");
    assign(spot, home);
  }
  return {size, certain(Permutation::from_sources(homes), "each sticker is used once"), scheme};
}

std::vector<Color> Cube::colors() const {
  std::vector<Color> result(sticker_count(size_));
  for (int spot = 0; spot < sticker_count(size_); ++spot) result[spot] = color(spot);
  return result;
}

Hold Cube::hold() const {
  if (!has_centers(size_)) return scheme_;
  std::array<Color, 6> centers{};
  for (const Face face : all_faces) centers[index(face)] = color(center_spot(size_, face));
  return certain(Hold::from_colors(centers), "the centers differ");
}

bool Cube::is_solved() const {
  for (int spot = 1; spot < sticker_count(size_); ++spot) {
    if (spot % (size_ * size_) != 0 && home_face(spot) != home_face(spot - 1)) return false;
  }
  return true;
}

Cube Cube::with_labels(std::vector<int> labels) const {
  Cube labeled = *this;
  labeled.labels_ = std::move(labels);
  return labeled;
}

int Cube::label(int spot) const {
  return labels_.empty() ? stickers_.source(spot) + 1 : labels_[stickers_.source(spot)];
}

bool Cube::looks_like(const Cube& other) const {
  if (labels_.empty() || other.labels_.empty()) return colors() == other.colors();
  int spot = 0;
  while (spot < sticker_count(size_) && size_ == other.size_ && label(spot) == other.label(spot))
    ++spot;
  return spot == sticker_count(size_);
}

bool Cube::looks_like_in_some_hold(const Cube& other) const {
  return std::ranges::any_of(hold().all_holds(),
                             [&](const Hold& target) { return held_as(target).looks_like(other); });
}

Cube Cube::apply(const Permutation& effect) const {
  return Cube(size_, stickers_ * effect, scheme_).with_labels(labels_);
}

Cube Cube::apply(std::span<const Move> moves) const { return apply(effect_of(moves, size_)); }

Cube Cube::held_as(const Hold& target) const {
  return apply(certain(hold().rotation_to(target, size_), "a hold is of its cube's scheme"));
}

Cube Cube::view(Face side) const {
  if (side == Face::F) return *this;
  if (side == Face::B) return apply(Moves{Move::rotation(size_, Face::U, 2)});
  return apply(Moves{Move::rotation(size_, turned(side, Face::B))});
}

}  // namespace quarterturn
