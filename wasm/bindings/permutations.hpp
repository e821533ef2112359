#pragma once

#include "cube/permutation.hpp"

namespace quarterturn::wire {

inline Permutation to_permutation(const std::vector<int>& sources) {
  return Permutation::from_sources(sources).value_or(Permutation(static_cast<int>(sources.size())));
}

inline std::vector<Permutation> to_permutations(const std::vector<std::vector<int>>& all) {
  std::vector<Permutation> permutations;
  permutations.reserve(all.size());
  for (const auto& sources : all) permutations.push_back(to_permutation(sources));
  return permutations;
}

}  // namespace quarterturn::wire
