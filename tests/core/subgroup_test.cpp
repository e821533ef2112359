#include "group/subgroup.hpp"

#include <algorithm>
#include <numeric>

#include "cube/turning.hpp"
#include "helpers.hpp"

namespace quarterturn {
namespace {

Subgroup built_group(std::span<const Permutation> generators) {
  Subgroup group(generators.front().degree(), generators);
  while (!group.build(7)) continue;
  return group;
}

Subgroup group_of_moves(std::initializer_list<const char*> texts) {
  std::vector<Permutation> generators;
  for (const char* text : texts) generators.push_back(effect_of(moves_of(text), 3));
  return built_group(generators);
}

Permutation any_permutation(int degree, Random& random) {
  std::vector<int> sources(degree);
  std::iota(sources.begin(), sources.end(), 0);
  random.shuffle(std::span(sources));
  return certain(Permutation::from_sources(sources), "a shuffle keeps each point");
}

TEST(Subgroup, HasTheKnownOrders) {
  EXPECT_EQ(group_of_moves({"R U"}).order(), "105");
  EXPECT_EQ(group_of_moves({"R", "U"}).order(), "73483200");
  EXPECT_EQ(group_of_moves({"U2", "R2", "F2", "D2", "L2", "B2"}).order(), "663552");
  EXPECT_EQ(group_of_moves({"U", "D", "R2", "F2", "L2", "B2"}).order(), "19508428800");
  EXPECT_EQ(group_of_moves({"U", "R", "F", "D", "L", "B"}).order(), "43252003274489856000");
}

TEST(Subgroup, FiveFacesMakeTheSixthButFourDoNot) {
  const Permutation down = effect_of(moves_of("D"), 3);
  EXPECT_TRUE(group_of_moves({"U", "R", "F", "L", "B"}).contains(down));
  EXPECT_FALSE(group_of_moves({"U", "R", "F", "L"}).contains(down));
}

TEST(Subgroup, AgreesWithListingEveryElement) {
  Random random("small groups");
  for (int i = 0; i < 40; ++i) {
    const std::array generators{any_permutation(5, random), any_permutation(5, random).power(i)};
    const Subgroup group = built_group(generators);
    const std::vector<Permutation> elements = tabulate(5, generators).value().elements;
    EXPECT_EQ(group.order(), std::to_string(elements.size()));
    EXPECT_EQ(group.is_abelian(), generators[0] * generators[1] == generators[1] * generators[0]);
    for (int trial = 0; trial < 20; ++trial) {
      const Permutation element = any_permutation(5, random);
      EXPECT_EQ(group.contains(element), std::ranges::count(elements, element) == 1);
    }
  }
}

}  // namespace
}  // namespace quarterturn
