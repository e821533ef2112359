#include "scan/finder/lattice.hpp"

#include <algorithm>
#include <optional>

namespace quarterturn::finder {
namespace {

// Distances between neighbors' middles, in sides of a patch.
constexpr double least_pitch = 0.9;
constexpr double most_pitch = 1.7;
constexpr double most_stagger = 0.28;

/// Neighbors in a row are equally high, but a big cube's outer layers are thicker than the others.
constexpr double most_ratio_across = 1.3;
constexpr double most_ratio_along = 1.6;

/// How many places on a neighbor lies along one axis: -1, 0 or 1. Nothing if it is no neighbor.
std::optional<int> step_along(double offset, double extent) {
  const auto is_within = [&](double ratio) { return extent < ratio && extent * ratio > 1; };
  if (std::abs(offset) < most_stagger && is_within(most_ratio_across)) return 0;
  const double pitch = std::abs(offset) / ((1 + extent) / 2);
  if (pitch > least_pitch && pitch < most_pitch && is_within(most_ratio_along))
    return offset > 0 ? 1 : -1;
  return std::nullopt;
}

/// The patch's own side that runs most nearly along `expected`, unless none does: the sides of a
/// round or partly hidden patch point anywhere.
Vector side_along(const Axes& own, Vector expected) {
  constexpr double most_slant = 0.2;
  for (const Vector side : {own.right, own.down}) {
    const double along = dot(side, expected);
    if (std::abs(cross(side, expected)) < most_slant * std::abs(along))
      return 0.5 * (expected + std::copysign(1.0, along) * side);
  }
  return expected;
}

std::optional<Node> as_neighbor(const Node& from, const Patch& patch) {
  constexpr double reach = 2.2;
  const Vector offset = from.sides.measure(patch.middle - from.middle);
  if (std::abs(offset.x) > reach || std::abs(offset.y) > reach) return std::nullopt;
  const Vector extent = from.sides.extent_of(patch.sides);
  const std::optional<int> right = step_along(offset.x, extent.x);
  const std::optional<int> down = step_along(offset.y, extent.y);
  if (!right || !down || (*right == 0 && *down == 0)) return std::nullopt;
  return Node{from.column + *right,
              from.row + *down,
              patch.middle,
              {side_along(patch.sides, extent.x * from.sides.right),
               side_along(patch.sides, extent.y * from.sides.down)}};
}

/// Breadth first. `taken` marks the patches that belong to a lattice already.
Lattice grown_from(std::size_t seed, std::span<const Patch> patches, std::vector<bool>& taken) {
  Lattice lattice{{0, 0, patches[seed].middle, patches[seed].sides}};
  std::vector<bool> is_member(patches.size());
  is_member[seed] = true;
  for (std::size_t next = 0; next < lattice.size(); ++next) {
    const Node from = lattice[next];
    const double reach = 3 * (length(from.sides.right) + length(from.sides.down)) / 2;
    for (std::size_t i = 0; i < patches.size(); ++i) {
      const Vector offset = patches[i].middle - from.middle;
      if (dot(offset, offset) > reach * reach || is_member[i]) continue;
      const std::optional<Node> node = as_neighbor(from, patches[i]);
      if (!node) continue;
      const auto has_its_place = [&](const Node& other) {
        return other.column == node->column && other.row == node->row;
      };
      taken[i] = is_member[i] = true;
      if (std::ranges::none_of(lattice, has_its_place)) lattice.push_back(*node);
    }
  }
  return lattice;
}

}  // namespace

std::vector<Lattice> find_lattices(std::span<const Patch> patches) {
  std::vector<Lattice> lattices;
  std::vector<bool> taken(patches.size());
  for (std::size_t seed = 0; seed < patches.size(); ++seed) {
    if (taken[seed]) continue;
    Lattice lattice = grown_from(seed, patches, taken);
    if (lattice.size() > 1) lattices.push_back(std::move(lattice));
  }
  std::ranges::stable_sort(lattices, std::greater(), &Lattice::size);
  return lattices;
}

}  // namespace quarterturn::finder
