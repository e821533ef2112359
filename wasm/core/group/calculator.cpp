#include "group/calculator.hpp"

#include "group/cycles.hpp"

namespace quarterturn {

PermutationFacts facts_of(const Permutation& permutation) {
  return {print_cycles(permutation), print_cycles(permutation.inverse()),
          static_cast<double>(order_of(permutation)), is_odd(cycles_of(permutation))};
}

Comparison compare(const Permutation& a, const Permutation& b) { return {a == b, a * b == b * a}; }

}  // namespace quarterturn
