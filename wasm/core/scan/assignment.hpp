#pragma once

#include "cube/hold.hpp"
#include "scan/light_model.hpp"

namespace quarterturn {

struct Assignment {
  std::vector<int> paints;
  double cost = 0;
};

/// A cheap way to give each paint a sixth of the spots.
[[nodiscard]] Assignment assign_by_counts(const PaintCosts& costs);

/// The cheapest way to give each paint a sixth of each orbit's spots. That still holds where faces
/// were scanned turned or out of order.
[[nodiscard]] Assignment assign_by_orbit_counts(const PaintCosts& costs, int size);

/// What the corners and wings of this scheme cost at least: a quick way to compare schemes.
[[nodiscard]] double cost_of_scheme(const PaintCosts& costs, int size, const Hold& scheme);

/// The cheapest way to paint every real piece of the scheme `hold` once. A cube that cannot be
/// solved costs extra, but wins where the readings insist.
[[nodiscard]] Assignment assign_by_pieces(const PaintCosts& costs, int size, const Hold& hold);

}  // namespace quarterturn
