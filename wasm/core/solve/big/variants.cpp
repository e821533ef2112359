#include "solve/big/variants.hpp"

#include <bit>
#include <numeric>

#include "cube/turning.hpp"
#include "solve/big/ring.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {
namespace {

std::vector<Moves> rotations_to_each_axis(int size) {
  return {{}, {Move::rotation(size, Face::U)}, {Move::rotation(size, Face::F)}};
}

}  // namespace

std::vector<Variant> each_axis(int size) {
  std::vector<Variant> variants;
  for (const Moves& rotation : rotations_to_each_axis(size))
    variants.push_back({effect_of(inverse(rotation), size), rotation});
  return variants;
}

std::vector<Variant> each_axis_for_each_pair(int size) {
  std::vector<Variant> variants;
  for (const Moves& rotation : rotations_to_each_axis(size)) {
    for (const Moves& recoloring : rotations_to_each_axis(size))
      variants.push_back({effect_of(inverse(recoloring), size), rotation});
  }
  return variants;
}

std::vector<Variant> each_pair_on_top(int size) {
  return {{Permutation(sticker_count(size)), {}},
          {effect_of(Moves{Move::rotation(size, Face::R)}, size), {}}};
}

std::vector<Variant> each_four_edges(int size) {
  std::vector<Ring> columns;
  for (int column = 1; column < size - 1; ++column) columns.emplace_back(size, 0, column);
  std::vector<Variant> variants;
  for (unsigned chosen = 0; chosen < 1U << Ring::edges; ++chosen) {
    if (std::popcount(chosen) != 4) continue;
    std::vector<int> homes(sticker_count(size));
    std::iota(homes.begin(), homes.end(), 0);
    int next_lying = 0;
    int next_upright = Ring::edges - 4;
    for (int edge = 0; edge < Ring::edges; ++edge) {
      const int role = (chosen >> edge & 1) != 0 ? next_upright++ : next_lying++;
      for (const Ring& ring : columns) {
        for (const int side : {0, Ring::edges})
          homes[ring.spot(edge + side)] = ring.spot(role + side);
      }
    }
    variants.push_back({certain(Permutation::from_sources(homes), "edges exchange roles"), {}});
  }
  return variants;
}

}  // namespace quarterturn::big
