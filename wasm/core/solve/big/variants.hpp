#pragma once

#include "solve/big/phase.hpp"

namespace quarterturn::big {

/// The same cube with each axis from left to right. Its colors are named anew, so that what was
/// home stays home.
[[nodiscard]] std::vector<Variant> each_axis(int size);
/// An even cube has no fixed centers: any pair of opposite colors may go to any axis.
[[nodiscard]] std::vector<Variant> each_axis_for_each_pair(int size);
/// Likewise, once the left and right colors are chosen, either other pair may go to the top.
[[nodiscard]] std::vector<Variant> each_pair_on_top(int size);
/// Any four edges may be the ones that belong between the top and the bottom.
[[nodiscard]] std::vector<Variant> each_four_edges(int size);

}  // namespace quarterturn::big
