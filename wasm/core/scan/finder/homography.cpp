#include "scan/finder/homography.hpp"

namespace quarterturn::finder {
namespace {

constexpr int unknowns = 8;
/// The factors of the unknowns, and then what their sum should be.
using Equation = std::array<double, unknowns + 1>;
using NormalEquations = std::array<Equation, unknowns>;

void add_equation(NormalEquations& normal, const Equation& equation, double weight) {
  for (int row = 0; row < unknowns; ++row) {
    if (equation[row] == 0) continue;
    for (int column = 0; column <= unknowns; ++column)
      normal[row][column] += weight * equation[row] * equation[column];
  }
}

/// Gauss-Jordan elimination, which leaves the solution in the last column. Normal equations need
/// no pivoting.
bool eliminate(NormalEquations& normal) {
  constexpr double least_pivot = 1e-9;
  for (int pivot = 0; pivot < unknowns; ++pivot) {
    const double divisor = normal[pivot][pivot];
    if (!std::isfinite(divisor) || divisor < least_pivot) return false;
    for (double& factor : normal[pivot]) factor /= divisor;
    for (int row = 0; row < unknowns; ++row) {
      if (row == pivot) continue;
      const double multiple = normal[row][pivot];
      for (int column = pivot; column <= unknowns; ++column)
        normal[row][column] -= multiple * normal[pivot][column];
    }
  }
  return true;
}

}  // namespace

std::optional<Homography> Homography::fit(std::span<const Sighting> sightings, double stiffness) {
  if (sightings.empty()) return std::nullopt;
  // Pixels are centered and scaled first, which keeps the equations well conditioned.
  const double share = 1.0 / static_cast<double>(sightings.size());
  Pixel middle{};
  for (const Sighting& sighting : sightings) middle = middle + share * sighting.seen;
  double scale = 0;
  for (const Sighting& sighting : sightings) scale += share * length(sighting.seen - middle);

  NormalEquations normal{};
  for (const auto& [on_face, seen, weight] : sightings) {
    const auto [u, v] = on_face;
    const auto [x, y] = (1 / scale) * (seen - middle);
    add_equation(normal, {u, v, 1, 0, 0, 0, -u * x, -v * x, x}, weight);
    add_equation(normal, {0, 0, 0, u, v, 1, -u * y, -v * y, y}, weight);
  }
  normal[6][6] += stiffness;
  normal[7][7] += stiffness;
  if (!eliminate(normal)) return std::nullopt;

  const auto solved = [&](int x, int y) { return Vector{normal[x].back(), normal[y].back()}; };
  Homography result;
  result.recession_ = solved(6, 7);
  result.origin_ = middle + scale * solved(2, 5);
  result.axes_ = {scale * solved(0, 3) + result.recession_.x * middle,
                  scale * solved(1, 4) + result.recession_.y * middle};
  return result;
}

Axes Homography::axes_at(Vector on_face) const {
  const Axes slopes = slopes_at(project(on_face));
  const double nearness = 1 / depth(on_face);
  return {nearness * slopes.right, nearness * slopes.down};
}

}  // namespace quarterturn::finder
