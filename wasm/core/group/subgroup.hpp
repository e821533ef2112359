#pragma once

#include <optional>

#include "cube/permutation.hpp"
#include "support/error.hpp"

namespace quarterturn {

/// For each point, the lowest one that the generators can bring it to.
[[nodiscard]] std::vector<int> orbits_of(int degree, std::span<const Permutation> generators);

/// The group that some permutations generate, as a chain of stabilizers (Schreier–Sims).
/// Level k holds the elements that fix all places before k.
class Subgroup {
 public:
  Subgroup(int degree, std::span<const Permutation> generators);

  /// Works for about `budget` products. True once the questions below can be asked.
  bool build(int budget);

  /// In decimal: it may be far beyond 64 bits.
  [[nodiscard]] std::string order() const;
  [[nodiscard]] bool contains(const Permutation& element) const;
  [[nodiscard]] bool is_abelian() const;

  [[nodiscard]] int degree() const { return static_cast<int>(levels_.size()); }
  /// The orbits of a level's elements.
  [[nodiscard]] std::vector<int> orbits(int level) const;
  /// An element of level `place` that brings `point` there; null if there is none.
  [[nodiscard]] const Permutation* bringing(int point, int place) const;

 private:
  struct Level {
    std::vector<Permutation> generators;
    /// For each point that can be brought to place k, an element that does it, and its inverse.
    std::vector<std::pair<Permutation, Permutation>> cosets;
    std::vector<int> coset_of_point;
  };

  /// A product that has yet to be looked at: a coset's element and a generator of one level.
  struct Pending {
    int level;
    int coset;
    int generator;
  };

  /// Whether the levels from `first` on account for `element`.
  [[nodiscard]] bool sifts(Permutation element, int first) const;
  void add_generator(int level, const Permutation& element);
  void add_coset(int level, const Permutation& element);

  std::vector<Level> levels_;
  std::vector<Permutation> waiting_;
  std::vector<Pending> pending_;
};

/// A small group, element by element.
struct GroupTable {
  std::vector<Permutation> elements;       ///< The identity first.
  std::vector<std::vector<int>> words;     ///< A shortest product of generators for each.
  std::vector<std::vector<int>> products;  ///< The row's element, then the column's.
};

/// Refuses a group of more than 120 elements.
[[nodiscard]] Result<GroupTable> tabulate(int degree, std::span<const Permutation> generators);

}  // namespace quarterturn
