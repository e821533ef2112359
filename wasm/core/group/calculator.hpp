#pragma once

#include <string>

#include "cube/permutation.hpp"

namespace quarterturn {

/// A permutation of plain points, as a textbook describes it.
struct PermutationFacts {
  std::string cycles;
  std::string inverse;
  double order = 1;
  bool is_odd = false;
};

[[nodiscard]] PermutationFacts facts_of(const Permutation& permutation);

struct Comparison {
  bool are_equal = false;
  bool commute = false;
};

[[nodiscard]] Comparison compare(const Permutation& a, const Permutation& b);

}  // namespace quarterturn
