#include "scan/find_face.hpp"

#include "scan/finder/verdict.hpp"

namespace quarterturn::finder {
namespace {

/// As a share of the picture's shorter side. A fifth is promised, even from the side.
constexpr double least_face_side = 0.14;
/// Bounds the time that a busy picture takes.
constexpr int most_judged_cells = 700;

struct Candidate {
  Grid grid;
  Verdict verdict;
  double merit;
  bool is_face;

  [[nodiscard]] int size() const { return grid.layers.size; }
  [[nodiscard]] double mean() const { return verdict.evidence / grid.cell_count(); }
};

/// Each cell must earn its place, or a face would take in a doubtful row of its surroundings.
/// Between faces of one size, the nearer is meant.
double merit_of(const Pyramid& pyramid, const Grid& grid, const Verdict& verdict,
                bool is_expected) {
  constexpr double cost_of_cell = 0.4;
  constexpr double worth_of_nearness = 6;
  const double nearness = grid.side() / grid.layers.size / pyramid.shorter_side();
  return verdict.evidence - cost_of_cell * grid.cell_count() + worth_of_nearness * nearness +
         (is_expected ? 1 : 0);
}

/// What a grid must show to be a face.
struct Standard {
  /// Beyond that for each cell. A few cells line up by chance more easily than many.
  double evidence;
  double worst_line;
  int chance_stickers;
};
constexpr Standard for_any_size{0.9, -0.05, 0};
constexpr Standard for_expected_size{0.4, -0.2, 1};

bool is_convincing(const Grid& grid, const Verdict& verdict, const Standard& standard) {
  constexpr double evidence_per_cell = 0.3;
  constexpr double cost_of_no_seams = 1.4;
  constexpr double cost_of_odd_color = 1;
  constexpr double usual_foreshortening = 0.85;
  constexpr double cost_of_slant = 12;
  const double slant = std::max(0.0, usual_foreshortening - grid.view.axes_at({}).foreshortening());
  const double surplus = verdict.evidence - evidence_per_cell * grid.cell_count() -
                         cost_of_no_seams * (1 - verdict.seams) - cost_of_slant * slant -
                         cost_of_odd_color * verdict.odd_colors;
  return surplus > standard.evidence && verdict.worst_line > standard.worst_line;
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

/// Whether a larger grid takes in the face and looks nearly as good all over.
bool is_part_of(const Candidate& face, const Candidate& whole) {
  constexpr double nearly = 0.7;
  return whole.size() > face.size() && whole.mean() > nearly * face.mean() &&
         whole.verdict.seams >= face.verdict.seams / 2 &&
         whole.verdict.worst_line > face.mean() - nearly &&
         4 * face.grid.patches_shared_with(whole.grid) > face.grid.cell_count();
}

/// Whether a part of the face is a clearly better face, as when a cube lines up with tiles.
bool is_padded(const Candidate& face, const Candidate& part) {
  constexpr double clearly = 0.4;
  return part.is_face && part.size() + 1 == face.size() &&
         part.verdict.worst_line > face.verdict.worst_line + clearly &&
         face.grid.covers(part.grid.view.project({}));
}

std::vector<Candidate> candidates_in(const Pyramid& pyramid, std::optional<int> expected_size) {
  std::vector<Candidate> candidates;
  int judged_cells = 0;
  for (Grid& grid : likely_grids(pyramid)) {
    judged_cells += grid.cell_count();
    if (judged_cells > most_judged_cells) break;
    const std::optional<Verdict> verdict = judge(pyramid, grid);
    if (!verdict) continue;
    const bool is_expected = grid.layers.size == expected_size;
    const Standard& standard = is_expected ? for_expected_size : for_any_size;
    const bool is_face = is_convincing(grid, *verdict, standard) &&
                         !goes_on(pyramid, grid, standard.chance_stickers);
    const double merit = merit_of(pyramid, grid, *verdict, is_expected);
    candidates.push_back({std::move(grid), *verdict, merit, is_face});
  }
  return candidates;
}

std::optional<FaceOutline> best_face(const Picture& picture, std::optional<int> expected_size) {
  const Pyramid pyramid(picture);
  if (pyramid.levels().empty()) return std::nullopt;
  const std::vector<Candidate> candidates = candidates_in(pyramid, expected_size);
  const auto best = std::ranges::max_element(
      candidates, {}, [](const Candidate& one) { return std::pair{one.is_face, one.merit}; });
  if (best == candidates.end() || !best->is_face) return std::nullopt;
  // No answer is better than a wrong size.
  const auto casts_doubt = [&](const Candidate& other) {
    return is_part_of(*best, other) || is_padded(*best, other);
  };
  if (best->size() != expected_size.value_or(best->size()) ||
      std::ranges::any_of(candidates, casts_doubt))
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
