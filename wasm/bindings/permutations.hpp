#pragma once

#include "cube/permutation.hpp"
#include "wire.hpp"

namespace quarterturn::wire {

inline Permutation to_permutation(const std::vector<int>& sources) {
  auto permutation = Permutation::from_sources(sources);
  if (!permutation) invariant_broken("stickers are a permutation");
  return std::move(*permutation);
}

inline std::vector<int> to_data(const Permutation& permutation) {
  return {permutation.sources().begin(), permutation.sources().end()};
}

inline std::vector<Permutation> to_permutations(const std::vector<std::vector<int>>& all) {
  std::vector<Permutation> permutations;
  permutations.reserve(all.size());
  for (const auto& sources : all) permutations.push_back(to_permutation(sources));
  return permutations;
}

}  // namespace quarterturn::wire
