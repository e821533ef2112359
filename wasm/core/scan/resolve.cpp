#include "scan/resolve.hpp"

#include <algorithm>

#include "cube/geometry.hpp"
#include "pieces/orbit.hpp"
#include "scan/explanation.hpp"
#include "support/english.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

/// If real pieces explain the readings this much worse than mere counts, a face was scanned turned
/// or out of order. The colors are then reported as seen, for `check` to repair. The limit
/// grows with a face's rim, as the harm of turning it does.
constexpr double misfit_of_pieces(int size) { return 11.0 * (std::max(size, 3) - 1); }

constexpr double clear_margin = 1.5;

/// Spots whose own reading does not clearly bear out their paint, and centers that could almost as
/// well change places: no check would notice that.
std::vector<int> doubtful_spots(const PaintCosts& costs, std::span<const int> paints, int size) {
  const auto extra_cost = [&](int spot, int paint) {
    return costs[spot][paint] - costs[spot][paints[spot]];
  };
  std::vector<bool> is_doubtful(paints.size());
  for (const Orbit& orbit : piece_orbits(size)) {
    const std::vector<int> spots = orbit.all_spots();
    const bool can_be_exchanged = orbit.is_free() && orbit.kind() != OrbitKind::wings;
    for (const int spot : spots) {
      for (int paint = 0; paint < 6; ++paint) {
        if (paint == paints[spot]) continue;
        const auto would_take_its_paint = [&](int other) {
          return paints[other] == paint &&
                 extra_cost(spot, paint) + extra_cost(other, paints[spot]) < 2 * clear_margin;
        };
        if (extra_cost(spot, paint) < clear_margin ||
            (can_be_exchanged && std::ranges::any_of(spots, would_take_its_paint)))
          is_doubtful[spot] = true;
      }
    }
  }
  std::vector<int> doubtful;
  for (int spot = 0; spot < sticker_count(size); ++spot) {
    if (is_doubtful[spot]) doubtful.push_back(spot);
  }
  return doubtful;
}

}  // namespace

Result<ResolvedColors> resolve_colors(std::span<const Rgb> readings) {
  int size = limits::min_size;
  while (size < limits::max_size && sticker_count(size) < std::ssize(readings)) ++size;
  if (std::ssize(readings) != sticker_count(size)) {
    return fail(ErrorCode::bad_state, {messages::wrong_reading_count, readings.size()});
  }
  const std::vector<Explanation> loose = explain_by_counts(readings, size);
  const Explanation& best_loose = *std::ranges::min_element(loose, {}, &Explanation::cost);
  const Explanation best_strict = explain_by_pieces(loose, size);
  const Explanation& best =
      best_strict.cost() > best_loose.cost() + misfit_of_pieces(size) ? best_loose : best_strict;

  const PaintNames names = names_of(best);
  ResolvedColors result{{}, doubtful_spots(best.model.costs(), best.assignment.paints, size)};
  for (const int paint : best.assignment.paints) result.colors.push_back(names[paint]);
  return result;
}

}  // namespace quarterturn
