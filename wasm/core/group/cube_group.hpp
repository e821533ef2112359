#pragma once

#include "cube/cube.hpp"
#include "group/pattern_search.hpp"

namespace quarterturn {

/// The group that some sequences generate on one size, and which cubes it leads to.
class CubeGroup {
 public:
  /// Whether the group leads to a cube, worked out in steps.
  class Search {
   public:
    explicit Search(std::vector<PatternSearch> parts) : parts_(std::move(parts)) {}

    /// Tries about `budget` choices. Nothing comes back until the answer is known.
    [[nodiscard]] std::optional<bool> step(int budget);

   private:
    std::vector<PatternSearch> parts_;  ///< One success is enough.
  };

  /// The generators are effects on the stickers.
  CubeGroup(int size, std::span<const Permutation> generators);

  /// Works for about `budget` products. True once the questions below can be asked.
  bool build(int budget) { return group_.build(budget); }

  [[nodiscard]] std::string order() const { return group_.order(); }
  [[nodiscard]] bool is_abelian() const { return group_.is_abelian(); }

  /// Whether the cube's permutation, followed by some rotation, is an element.
  [[nodiscard]] bool contains_in_some_hold(const Cube& cube) const;

  /// Whether the generators, as turns of the cube the way it is held, lead to its colors from a
  /// solved cube in any hold. With `hold` they are performed in that one instead.
  [[nodiscard]] Search search_as_held(const Cube& cube, const std::optional<Hold>& hold = {}) const;

 private:
  [[nodiscard]] Pattern pattern_of(const Cube& cube) const;
  [[nodiscard]] Permutation renumbered(const Permutation& effect) const;
  [[nodiscard]] std::vector<Permutation> renumbered(std::span<const Permutation> effects) const;

  /// The spot of each of the group's points. Center pieces come last: only they look alike, so a
  /// search has no choice to make until everything else is in place.
  Permutation spots_;
  Subgroup group_;
};

}  // namespace quarterturn
