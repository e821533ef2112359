#include "scan/find_face.hpp"

#include "scan/finder/verdict.hpp"

namespace quarterturn::finder {
namespace {

/// As a share of the picture's shorter side. A fifth is promised, even from the side.
constexpr double least_face_side = 0.14;
/// Bounds the time that a busy picture takes.
constexpr int most_judged_cells = 1500;

struct Candidate {
  Grid grid;
  Verdict verdict;
  double merit;
};

/// Each cell must earn its place, or a face would take in a doubtful row of its surroundings.
/// Between faces of one size, the nearer is meant.
double merit_of(const Pyramid& pyramid, const Grid& grid, double evidence) {
  constexpr double cost_of_cell = 0.4;
  constexpr double worth_of_nearness = 6;
  return evidence - cost_of_cell * grid.cell_count() +
         worth_of_nearness * grid.side() / grid.layers.size / pyramid.shorter_side();
}

/// The fewer the cells, the likelier they line up by chance, and the better each must be.
bool is_convincing(const Candidate& candidate, bool is_expected) {
  const auto& [evidence, worst_line, cube_colors, seams] = candidate.verdict;
  const double needed = (is_expected ? 2.0 : 2.6) - 1.6 * seams + 0.3 * candidate.grid.cell_count();
  return evidence > needed && worst_line > (is_expected ? -0.2 : -0.05) && cube_colors > 0.7;
}

std::vector<Grid> likely_grids(const Pyramid& pyramid) {
  const std::vector<Patch> patches = find_patches(pyramid);
  std::vector<Grid> grids;
  for (const Lattice& lattice : find_lattices(patches)) {
    for (Grid& grid : grids_over(lattice, patches, least_face_side * pyramid.shorter_side())) {
      const auto is_same = [&](const Grid& other) {
        return other.layers.size == grid.layers.size &&
               length(other.view.project({}) - grid.view.project({})) < 0.1;
      };
      if (std::ranges::none_of(grids, is_same)) grids.push_back(std::move(grid));
    }
  }
  std::ranges::stable_sort(grids, std::greater(), &Grid::support);
  return grids;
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

/// Whether a larger grid takes in the face and looks nearly as good all over. The face is then a
/// part of something that was refused.
bool is_part_of(const Candidate& face, const Candidate& whole) {
  constexpr double nearly = 0.7;
  const auto mean = [](const Candidate& of) { return of.verdict.evidence / of.grid.cell_count(); };
  return whole.grid.layers.size > face.grid.layers.size && mean(whole) > nearly * mean(face) &&
         whole.verdict.worst_line > mean(face) - nearly &&
         4 * face.grid.patches_shared_with(whole.grid) > face.grid.cell_count();
}

std::optional<FaceOutline> best_face(const Picture& picture, std::optional<int> expected_size) {
  const Pyramid pyramid(picture);
  if (pyramid.levels().empty()) return std::nullopt;
  std::optional<Candidate> best;
  std::vector<Candidate> refused;
  int judged_cells = 0;
  for (const Grid& grid : likely_grids(pyramid)) {
    if (best && best->merit >= merit_of(pyramid, grid, grid.cell_count())) continue;
    judged_cells += grid.cell_count();
    if (judged_cells > most_judged_cells) break;
    const std::optional<Verdict> verdict = judge(pyramid, grid);
    if (!verdict) continue;
    Candidate found{grid, *verdict, merit_of(pyramid, grid, verdict->evidence)};
    if (!is_convincing(found, grid.layers.size == expected_size) || goes_on(pyramid, grid))
      refused.push_back(std::move(found));
    else if (!best || found.merit > best->merit) best = std::move(found);
  }
  if (!best || best->grid.layers.size != expected_size.value_or(best->grid.layers.size) ||
      std::ranges::any_of(refused,
                          [&](const Candidate& whole) { return is_part_of(*best, whole); }))
    return std::nullopt;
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
