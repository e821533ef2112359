#include "scan/find_face.hpp"

#include "scan/finder/verdict.hpp"

namespace quarterturn::finder {
namespace {

/// As a share of the picture's shorter side. A fifth is promised, even from the side.
constexpr double least_face_side = 0.14;
/// Bounds the time that a busy picture takes.
constexpr int most_judged_lattices = 24;

struct Candidate {
  Grid grid;
  Verdict verdict;
};

std::optional<Candidate> best_candidate(const Pyramid& pyramid, std::span<const Grid> grids) {
  std::optional<Candidate> best;
  for (const Grid& grid : grids) {
    const int cells = grid.layers.size * grid.layers.size;
    if (best && best->verdict.evidence >= cells) continue;
    const std::optional<Verdict> verdict = judge(pyramid, grid);
    if (verdict && (!best || verdict->evidence > best->verdict.evidence)) best = {grid, *verdict};
  }
  return best;
}

/// The fewer the cells, the likelier they line up by chance, and the better each must be.
bool is_convincing(const Candidate& candidate, bool is_expected) {
  const int size = candidate.grid.layers.size;
  const auto& [evidence, worst_line, cube_colors] = candidate.verdict;
  const double needed = (is_expected ? 1.2 : 1.8) + 0.2 * size * size;
  return evidence > needed && worst_line > -0.1 && cube_colors > 0.7;
}

FaceOutline outline_of(const Pyramid& pyramid, const Grid& grid) {
  std::array<Pixel, 4> corners = grid.corners();
  for (Pixel& corner : corners) corner = pyramid.in_picture(corner);
  const auto uprightness = [&](int first) {
    const auto at = [&](int i) { return corners[(first + i) % 4]; };
    return (at(1) - at(0) + at(2) - at(3)).x + (at(3) - at(0) + at(2) - at(1)).y;
  };
  std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2, 3}, {}, uprightness));
  return {grid.layers.size, corners};
}

std::optional<FaceOutline> best_face(const Picture& picture, std::optional<int> expected_size) {
  const Pyramid pyramid(picture);
  if (pyramid.levels().empty()) return std::nullopt;
  const std::vector<Patch> patches = find_patches(pyramid);
  std::optional<Candidate> best;
  int judged = 0;
  for (const Lattice& lattice : find_lattices(patches)) {
    const std::vector<Grid> grids =
        grids_over(lattice, patches, least_face_side * pyramid.shorter_side());
    if (!grids.empty() && ++judged > most_judged_lattices) break;
    std::optional<Candidate> found = best_candidate(pyramid, grids);
    if (!found || (best && best->verdict.evidence >= found->verdict.evidence)) continue;
    if (is_convincing(*found, found->grid.layers.size == expected_size) &&
        !goes_on(pyramid, found->grid))
      best = std::move(found);
  }
  if (!best || (expected_size && best->grid.layers.size != expected_size)) return std::nullopt;
  return outline_of(pyramid, best->grid);
}

}  // namespace
}  // namespace quarterturn::finder

namespace quarterturn {

std::optional<FaceOutline> find_face(const Picture& picture) {
  return finder::best_face(picture, std::nullopt);
}

std::optional<FaceOutline> find_face(const Picture& picture, int size) {
  return finder::best_face(picture, size);
}

}  // namespace quarterturn
