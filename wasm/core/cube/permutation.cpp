#include "cube/permutation.hpp"

#include <numeric>

namespace quarterturn {

Permutation::Permutation(int degree) : sources_(degree) {
  std::iota(sources_.begin(), sources_.end(), 0);
}

std::optional<Permutation> Permutation::from_sources(std::span<const int> sources) {
  Permutation result(static_cast<int>(sources.size()));
  std::vector<Point> uses(sources.size());
  for (int place = 0; place < result.degree(); ++place) {
    const int source = sources[place];
    if (source < 0 || source >= result.degree() || uses[source]++ != 0) return std::nullopt;
    result.sources_[place] = source;
  }
  return result;
}

bool Permutation::is_identity() const {
  for (int place = 0; place < degree(); ++place) {
    if (sources_[place] != place) return false;
  }
  return true;
}

Permutation Permutation::inverse() const {
  Permutation result = *this;
  for (int place = 0; place < degree(); ++place) result.sources_[sources_[place]] = place;
  return result;
}

Permutation Permutation::power(std::int64_t exponent) const {
  Permutation result = *this;
  std::vector<Point> is_done(degree());
  std::vector<Point> orbit(degree());
  for (int start = 0; start < degree(); ++start) {
    int length = 0;
    for (int place = start; is_done[place] == 0; place = sources_[place]) {
      is_done[place] = 1;
      orbit[length++] = place;
    }
    if (length == 0) continue;
    const int steps = static_cast<int>(exponent % length) + length;
    for (int i = 0; i < length; ++i) result.sources_[orbit[i]] = orbit[(i + steps) % length];
  }
  return result;
}

void Permutation::cycle(std::span<const Point, 4> places, int steps) {
  Point* at = sources_.data();
  const Point a = at[places[0]];
  const Point b = at[places[1]];
  const Point c = at[places[2]];
  const Point d = at[places[3]];
  at[places[steps & 3]] = a;
  at[places[(steps + 1) & 3]] = b;
  at[places[(steps + 2) & 3]] = c;
  at[places[(steps + 3) & 3]] = d;
}

Permutation operator*(const Permutation& first, const Permutation& second) {
  Permutation result = second;
  for (Permutation::Point& source : result.sources_) source = first.sources_[source];
  return result;
}

}  // namespace quarterturn
