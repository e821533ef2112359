#include "scan/resolve.hpp"

#include <algorithm>
#include <cmath>

#include "cube/geometry.hpp"
#include "pieces/orbit.hpp"
#include "scan/assignment.hpp"
#include "support/english.hpp"
#include "support/invariant.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

/// Ordinary sticker colors. They give one of the first guesses, and the paints' names at the end.
constexpr std::array<Rgb, 6> ordinary{
    {{200, 205, 215}, {160, 25, 30}, {30, 135, 85}, {195, 190, 60}, {205, 90, 35}, {25, 65, 170}}};

/// If real pieces explain the readings this much worse than mere counts, a face was scanned turned
/// or out of order. The colors are then reported as seen, for `check` to repair. The limit
/// grows with a face's rim, as the harm of turning it does.
constexpr double misfit_of_pieces(int size) { return 11.0 * (std::max(size, 3) - 1); }

constexpr double clear_margin = 1.5;

/// How unlikely it is to draw these paints, each from its own face's mixture. Without this, two
/// plain faces of similar colors are better explained by sharing both colors out over their noise.
double cost_of_mixing(std::span<const int> paints) {
  const std::size_t area = paints.size() / 6;
  double sum = 0;
  for (std::size_t spot = 0; spot < paints.size(); ++spot) {
    const auto alike = std::ranges::count(paints.subspan(spot / area * area, area), paints[spot]);
    sum -= std::log(static_cast<double>(alike) / static_cast<double>(area));
  }
  return sum;
}

struct Explanation {
  LightModel model;
  Assignment assignment;
  std::optional<Hold> hold;

  [[nodiscard]] double cost() const {
    const bool is_big = std::ssize(assignment.paints) > sticker_count(3);
    return assignment.cost + model.light_cost() + (is_big ? cost_of_mixing(assignment.paints) : 0);
  }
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

std::array<Rgb, 6> means_of_faces(std::span<const Rgb> readings, int size) {
  std::array<Rgb, 6> means{};
  for (int spot = 0; spot < sticker_count(size); ++spot) {
    for (int channel = 0; channel < 3; ++channel)
      means[index(face_of(size, spot))][channel] += readings[spot][channel] / (size * size);
  }
  return means;
}

/// The best of several starts: ordinary colors, the readings nearest to those, the fixed centers,
/// and for a big cube that may be nearly solved, its faces.
std::vector<Explanation> by_counts(std::span<const Rgb> readings, int size) {
  std::vector<std::array<Rgb, 6>> guesses{ordinary};
  const PaintCosts costs = LightModel(readings, ordinary).costs();
  auto& nearest = guesses.emplace_back();
  for (int paint = 0; paint < 6; ++paint) {
    nearest[paint] =
        readings[std::ranges::min_element(costs, {}, [&](const auto& row) { return row[paint]; }) -
                 costs.begin()];
  }
  if (has_centers(size)) {
    std::ranges::transform(all_faces, guesses.emplace_back().begin(),
                           [&](Face face) { return readings[center_spot(size, face)]; });
  }
  if (size > 3) guesses.push_back(means_of_faces(readings, size));
  std::vector<Explanation> found;
  found.reserve(guesses.size());
  const auto assign = [size](const PaintCosts& now) {
    return size > 3 ? assign_by_orbit_counts(now, size) : assign_by_counts(now);
  };
  for (const auto& guess : guesses)
    found.push_back(refined({LightModel(readings, guess), {}, {}}, assign));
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

/// The few schemes in which real pieces explain a big cube best. An odd cube's are each held as
/// suits its fixed centers.
std::vector<Hold> best_fitting_holds(const PaintCosts& costs, int size) {
  const auto cost_of_centers = [&](const Hold& hold) {
    double sum = 0;
    for (const Face face : all_faces)
      sum += costs[center_spot(size, face)][index(hold.color(face))];
    return sum;
  };
  struct Trial {
    Hold hold;
    double cost;
  };
  std::vector<Trial> trials;
  for (const Hold& scheme : all_schemes()) {
    const Hold hold =
        has_centers(size) ? std::ranges::min(scheme.all_holds(), {}, cost_of_centers) : scheme;
    trials.push_back({hold, cost_of_scheme(costs, size, hold) +
                                (has_centers(size) ? cost_of_centers(hold) : 0)});
  }
  std::vector<Hold> holds;
  while (holds.size() < 3) {
    const auto best = std::ranges::min_element(trials, {}, &Trial::cost);
    holds.push_back(best->hold);
    trials.erase(best);
  }
  return holds;
}

/// The schemes worth trying: on a 2×2×2 all, on a 3×3×3 the two that suit the centers best.
std::vector<Hold> likely_holds(const Explanation& start, int size) {
  if (size == 2) return {all_schemes().begin(), all_schemes().end()};
  const PaintCosts costs = start.model.costs();
  if (size > 3) return best_fitting_holds(costs, size);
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
      best_strict.cost() > best_loose.cost() + misfit_of_pieces(size) ? best_loose : best_strict;

  const std::array<Color, 6> names = names_of(best);
  ResolvedColors result{{}, doubtful_spots(best.model.costs(), best.assignment.paints, size)};
  for (const int paint : best.assignment.paints) result.colors.push_back(names[paint]);
  return result;
}

}  // namespace quarterturn
