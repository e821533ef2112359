#include "optimal/h48.hpp"

#include <map>

#include "solve/tables/coordinates.hpp"

namespace quarterturn::optimal {
namespace {

constexpr int half_slots = 6;

/// 0 for UR, UL, DR and DL; 1 for UF, UB, DF and DB; 2 for the rest.
constexpr int slice_of(int edge) { return edge < 8 ? edge % 2 : 2; }
constexpr std::array<std::uint8_t, 3> edge_in_slice{0, 1, 8};
constexpr std::array<std::uint8_t, 3> marks_of_slice{0, 0x80, 0x40};

/// How many of six slots have the one mark and the other. Nothing if a slot has both.
std::optional<std::pair<int, int>> counts_of(unsigned marking) {
  const unsigned first = marking % (1U << half_slots);
  const unsigned second = marking >> half_slots;
  if ((first & second) != 0) return std::nullopt;
  return std::pair(std::popcount(first), std::popcount(second));
}

/// Some corners that have the second tetrad in these slots.
PieceCube with_tetrads(unsigned slots, int twist) {
  constexpr std::array<std::array<std::uint8_t, 4>, 2> tetrads{{{0, 2, 5, 7}, {1, 3, 4, 6}}};
  std::array<int, 2> used{};
  PieceCube cube = Twist::example(twist);
  for (Piece& corner : cube.corners) {
    corner.id = tetrads[slots % 2][used[slots % 2]++];
    slots /= 2;
  }
  return cube;
}

}  // namespace

H48::H48(Instructions instructions) : kernels_(kernels_for(instructions)) {
  for (int turn = 0; turn < face_turn_count; ++turn)
    turns_[turn] = PackedCube::of(face_turn_effect(turn));
  for (int symmetry = 0; symmetry < Symmetry::count; ++symmetry) {
    PieceCube moved;
    moved.edges = Symmetry::at(symmetry).edge_slots();
    EdgeMap& image = images_[symmetry];
    image = {PackedPieces::of(moved.edges), PackedPieces::of(moved.inverse().edges)};
    for (int edge = 0; edge < std::ssize(moved.edges); ++edge)
      image.left.bytes[edge] |= marks_of_slice[slice_of(moved.edges[edge].id)];
    inverses_[symmetry] = Symmetry::inverse(symmetry);
  }
  number_slicings();
  classify_corners();
}

void H48::number_slicings() {
  std::map<std::pair<int, int>, std::vector<std::uint16_t>> with_counts;
  for (unsigned low = 0; low < half_markings; ++low) {
    const auto counts = counts_of(low);
    if (!counts) continue;
    low_numbers_[low] = with_counts[*counts].size();
    with_counts[*counts].push_back(low);
  }
  for (std::uint16_t high = 0; high < half_markings; ++high) {
    const auto counts = counts_of(high);
    if (!counts) continue;
    high_offsets_[high] = halves_.size();
    for (const std::uint16_t low : with_counts[{4 - counts->first, 4 - counts->second}])
      halves_.push_back({low, high});
  }
}

void H48::classify_corners() {
  std::vector<unsigned> all_tetrads;
  for (unsigned slots = 0; slots < tetrad_offsets_.size(); ++slots) {
    if (std::popcount(slots) != 4) continue;
    tetrad_offsets_[slots] = all_tetrads.size() * twists;
    all_tetrads.push_back(slots);
  }
  classes_.assign(all_tetrads.size() * twists, {class_count, 0});
  for (const unsigned slots : all_tetrads) {
    for (int twist = 0; twist < twists; ++twist) {
      const PieceCube cube = with_tetrads(slots, twist);
      if (reduced(PackedPieces::of(cube.corners)).class_number != class_count) continue;
      for (int symmetry = Symmetry::count - 1; symmetry >= 0; --symmetry) {
        std::array<Piece, 8> image;
        Symmetry::at(symmetry).map(PieceKind::corner, cube.corners, image);
        classes_[corner_value(PackedPieces::of(image))] = {
            static_cast<std::uint16_t>(representatives_.size()), inverses_[symmetry]};
      }
      representatives_.push_back(PackedCube::of(cube));
    }
  }
}

H48::EdgeMap H48::map_back(int symmetry, const PackedCube& moves) const {
  const EdgeMap& back = images_[inverses_[symmetry]];
  PackedCube right;
  multiply({back.right, {}}, moves, right);
  return {back.left, right.edges};
}

PackedPieces H48::edges_with(EdgeKey key) const {
  const unsigned later_flips = key % (1U << flip_bits);
  const unsigned flips = later_flips << 1 | std::popcount(later_flips) % 2;
  PackedPieces edges;
  for (int slot = 0; slot < 2 * half_slots; ++slot) {
    const unsigned marks = halves_[key >> flip_bits][slot / half_slots] >> slot % half_slots;
    edges.bytes[slot] = edge_in_slice[(marks & 1) + 2 * (marks >> half_slots & 1)] +
                        (flips >> slot & 1) * PackedPieces::flipped;
  }
  return edges;
}

}  // namespace quarterturn::optimal
