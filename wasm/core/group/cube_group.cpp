#include "group/cube_group.hpp"

#include <algorithm>

#include "support/invariant.hpp"

namespace quarterturn {
namespace {

bool is_center_piece(int size, int spot) { return spots_of_piece(size, spot).size() == 1; }

/// Each orbit of centers is kept together, so that a wrong choice in it shows soon.
Permutation centers_last(int size, std::span<const Permutation> generators) {
  const int count = sticker_count(size);
  const std::vector<int> orbits = orbits_of(count, generators);
  std::vector<int> spots;
  for (int spot = 0; spot < count; ++spot) {
    if (!is_center_piece(size, spot)) spots.push_back(spot);
  }
  for (int orbit = 0; orbit < count; ++orbit) {
    for (int spot = orbit; spot < count; ++spot) {
      if (orbits[spot] == orbit && is_center_piece(size, spot)) spots.push_back(spot);
    }
  }
  return certain(Permutation::from_sources(spots), "each spot is listed once");
}

}  // namespace

std::optional<bool> CubeGroup::Search::step(int budget) {
  if (parts_.empty()) return false;
  const std::optional<bool> answer = parts_.back().step(budget);
  if (answer != false) return answer;
  parts_.pop_back();
  return std::nullopt;
}

CubeGroup::CubeGroup(int size, std::span<const Permutation> generators)
    : spots_(centers_last(size, generators)), group_(sticker_count(size), renumbered(generators)) {}

bool CubeGroup::contains_in_some_hold(const Cube& cube) const {
  return std::ranges::any_of(cube.hold().all_holds(), [&](const Hold& hold) {
    return group_.contains(renumbered(cube.held_as(hold).stickers()));
  });
}

CubeGroup::Search CubeGroup::search_as_held(const Cube& cube,
                                            const std::optional<Hold>& hold) const {
  const Cube solved(cube.size(), cube.scheme());
  std::vector<PatternSearch> parts;
  if (hold && has_centers(cube.size())) {
    // The centers fix the start, but slices and rotations may end in any hold.
    const std::vector<Pattern> starts{pattern_of(solved.held_as(*hold))};
    for (const Hold& last : hold->all_holds())
      parts.emplace_back(group_, starts, pattern_of(cube.held_as(last)));
  } else {
    std::vector<Pattern> starts;
    for (const Hold& first : cube.scheme().all_holds())
      starts.push_back(pattern_of(solved.held_as(first)));
    parts.emplace_back(group_, starts, pattern_of(hold ? cube.held_as(*hold) : cube));
  }
  return Search(std::move(parts));
}

/// A sticker's mark is its home spot. Centers of one color share the mark of their home face.
Pattern CubeGroup::pattern_of(const Cube& cube) const {
  Pattern pattern;
  for (const int spot : spots_.sources()) {
    pattern.push_back(is_center_piece(cube.size(), spot)
                          ? spots_.degree() + index(cube.home_face(spot))
                          : cube.stickers().source(spot));
  }
  return pattern;
}

Permutation CubeGroup::renumbered(const Permutation& effect) const {
  return spots_.inverse() * effect * spots_;
}

std::vector<Permutation> CubeGroup::renumbered(std::span<const Permutation> effects) const {
  std::vector<Permutation> all;
  all.reserve(effects.size());
  for (const Permutation& effect : effects) all.push_back(renumbered(effect));
  return all;
}

}  // namespace quarterturn
