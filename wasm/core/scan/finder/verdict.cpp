#include "scan/finder/verdict.hpp"

#include "scan/finder/cell_look.hpp"

namespace quarterturn::finder {
namespace {

/// A patch vouches for a cell with a logo or glare in it.
double likeness_to_sticker(const CellLook& look, bool has_patch) {
  constexpr double patch_worth = 0.3;
  const double edges = (look.weakest_edge + look.mean_edge) / 2;
  return (1 - patch_worth) * edges + (has_patch ? patch_worth : 0);
}

/// A sticker is vivid, or else white: about as bright as any, and brighter than its seams.
double share_of_cube_colors(std::span<const CellLook> looks) {
  constexpr double least_saturation = 0.35;
  constexpr double dimmest_white = 0.6;
  constexpr double dimmest_color = 0.2;
  float top = 0;
  for (const CellLook& look : looks) top = std::max(top, brightest(look.inside));
  const auto count = std::ranges::count_if(looks, [&](const CellLook& look) {
    const auto [least, most] = std::ranges::minmax(look.inside);
    const bool is_vivid = most - least > least_saturation * most;
    return is_vivid ? most > dimmest_color * top
                    : most > dimmest_white * top && look.dark_seams > 1;
  });
  return static_cast<double>(count) / static_cast<double>(looks.size());
}

}  // namespace

std::optional<Verdict> judge(const Pyramid& pyramid, const Grid& grid) {
  const int size = grid.layers.size;
  std::vector<CellLook> looks;
  std::vector<double> lines(2 * size);
  double evidence = 0;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const Cell cell = grid.cell(column, row);
      if (!pyramid.contains(cell.middle)) return std::nullopt;
      looks.push_back(look_at(pyramid, cell));
      const double likeness = likeness_to_sticker(looks.back(), grid.has_patch(column, row));
      evidence += likeness;
      lines[row] += likeness / size;
      lines[size + column] += likeness / size;
    }
    if (evidence < -0.4 * size) return std::nullopt;
  }
  return Verdict{evidence, std::ranges::min(lines), share_of_cube_colors(looks)};
}

bool goes_on(const Pyramid& pyramid, const Grid& grid) {
  const int size = grid.layers.size;
  const auto is_sticker = [&](int column, int row) {
    const Cell cell = grid.cell(column, row);
    if (!pyramid.contains(cell.middle)) return false;
    return grid.has_patch(column, row) || look_at(pyramid, cell).weakest_edge > 0;
  };
  for (const int beyond : {-1, size}) {
    int in_row = 0;
    int in_column = 0;
    for (int along = 0; along < size; ++along) {
      in_row += is_sticker(along, beyond) ? 1 : 0;
      in_column += is_sticker(beyond, along) ? 1 : 0;
    }
    if (2 * std::max(in_row, in_column) > size) return true;
  }
  return false;
}

}  // namespace quarterturn::finder
