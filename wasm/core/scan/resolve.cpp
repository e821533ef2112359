#include "scan/resolve.hpp"

#include <algorithm>

#include "cube/geometry.hpp"
#include "scan/assignment.hpp"
#include "support/english.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

/// Ordinary sticker colors. They give one of the first guesses, and the paints' names at the end.
constexpr std::array<Rgb, 6> ordinary{
    {{200, 205, 215}, {160, 25, 30}, {30, 135, 85}, {195, 190, 60}, {205, 90, 35}, {25, 65, 170}}};

/// If real pieces explain the readings this much worse than mere counts, a face was scanned turned
/// or out of order. The colors are then reported as seen, for `check` to repair.
constexpr double misfit_of_pieces = 22;
constexpr double clear_margin = 1.5;

struct Explanation {
  LightModel model;
  Assignment assignment;
  std::optional<Hold> hold;

  [[nodiscard]] double cost() const { return assignment.cost + model.light_cost(); }
};

/// Assigns and learns in turn, until the assignment stands.
Explanation refined(Explanation explanation, auto assign) {
  for (int round = 0; round < 6; ++round) {
    const std::vector<int> before = explanation.assignment.paints;
    explanation.assignment = assign(explanation.model.costs());
    if (explanation.assignment.paints == before) break;
    explanation.model.fit(explanation.assignment.paints);
  }
  return explanation;
}

/// The best of several starts: ordinary colors, the readings nearest to those, and the centers.
std::vector<Explanation> by_counts(std::span<const Rgb> readings, int size) {
  std::vector<std::array<Rgb, 6>> guesses{ordinary};
  const PaintCosts costs = LightModel(readings, ordinary).costs();
  auto& nearest = guesses.emplace_back();
  for (int paint = 0; paint < 6; ++paint) {
    nearest[paint] =
        readings[std::ranges::min_element(costs, {}, [&](const auto& row) { return row[paint]; }) -
                 costs.begin()];
  }
  if (size == 3) {
    std::ranges::transform(all_faces, guesses.emplace_back().begin(),
                           [&](Face face) { return readings[center_spot(size, face)]; });
  }
  std::vector<Explanation> found;
  found.reserve(guesses.size());
  for (const auto& guess : guesses)
    found.push_back(refined({LightModel(readings, guess), {}, {}}, assign_by_counts));
  return found;
}

/// The cheapest order of the six paints.
std::array<Color, 6> cheapest_order(auto cost_of) {
  std::array<Color, 6> order{};
  for (const Face face : all_faces) order[index(face)] = Hold().color(face);
  std::array<Color, 6> best = order;
  double least = cost_of(best);
  while (std::next_permutation(order.begin(), order.end())) {
    if (const double cost = cost_of(order); cost < least) {
      least = cost;
      best = order;
    }
  }
  return best;
}

/// The schemes worth trying: on a 3×3×3 the two that suit the centers best, on a 2×2×2 all.
std::vector<Hold> likely_holds(const Explanation& start, int size) {
  if (size == 2) return {all_schemes().begin(), all_schemes().end()};
  const PaintCosts costs = start.model.costs();
  std::vector<Hold> holds;
  while (holds.size() < 2) {
    const auto centers = cheapest_order([&](const std::array<Color, 6>& order) {
      double sum = !holds.empty() && Hold::from_colors(order) == holds[0] ? 1e9 : 0;
      for (const Face face : all_faces)
        sum += costs[center_spot(size, face)][index(order[index(face)])];
      return sum;
    });
    holds.push_back(certain(Hold::from_colors(centers), "an order has each color once"));
  }
  return holds;
}

/// The color of each paint. Where hues leave a doubt, the Western scheme decides.
std::array<Color, 6> names_of(const Explanation& explanation) {
  constexpr double unusual_scheme = 0.15;
  const auto western = Hold().all_holds();
  return cheapest_order([&](const std::array<Color, 6>& names) {
    double sum = 0;
    std::array<Color, 6> sides{};
    for (int paint = 0; paint < 6; ++paint) {
      sum += explanation.model.hue_distance(paint, ordinary[index(names[paint])]);
      sides[paint] = names[index(explanation.hold.value_or(Hold()).color(all_faces[paint]))];
    }
    const bool is_unusual =
        explanation.hold && std::ranges::count(western, Hold::from_colors(sides)) == 0;
    return sum + (is_unusual ? unusual_scheme : 0);
  });
}

}  // namespace

Result<ResolvedColors> resolve_colors(std::span<const Rgb> readings) {
  const int size = readings.size() == sticker_count(2) ? 2 : 3;
  if (std::ssize(readings) != sticker_count(size)) {
    return fail(ErrorCode::bad_state, {messages::wrong_reading_count, readings.size()});
  }
  const std::vector<Explanation> loose = by_counts(readings, size);
  std::vector<Explanation> strict;
  for (const Explanation& start : loose) {
    for (const Hold& hold : likely_holds(start, size)) {
      strict.push_back(refined({start.model, {}, hold}, [&](const PaintCosts& costs) {
        return assign_by_pieces(costs, size, hold);
      }));
    }
  }
  const Explanation& best_loose = *std::ranges::min_element(loose, {}, &Explanation::cost);
  const Explanation& best_strict = *std::ranges::min_element(strict, {}, &Explanation::cost);
  const Explanation& best =
      best_strict.cost() > best_loose.cost() + misfit_of_pieces ? best_loose : best_strict;

  const std::array<Color, 6> names = names_of(best);
  PaintCosts costs = best.model.costs();
  ResolvedColors result;
  for (int spot = 0; spot < sticker_count(size); ++spot) {
    const int paint = best.assignment.paints[spot];
    result.colors.push_back(names[paint]);
    costs[spot][paint] += clear_margin;
    if (std::ranges::min(costs[spot]) < costs[spot][paint]) result.doubtful.push_back(spot);
  }
  return result;
}

}  // namespace quarterturn
