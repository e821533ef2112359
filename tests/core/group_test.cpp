#include <algorithm>

#include "cube/turning.hpp"
#include "group/analysis.hpp"
#include "group/cube_group.hpp"
#include "helpers.hpp"

namespace quarterturn {
namespace {

std::vector<Permutation> effects_of(std::initializer_list<const char*> texts, int size) {
  std::vector<Permutation> effects;
  for (const char* text : texts) effects.push_back(effect_of(moves_of(text, size), size));
  return effects;
}

bool leads_to(std::span<const Permutation> generators, const Cube& cube) {
  CubeGroup group(cube.size(), generators);
  while (!group.build(1000)) continue;
  CubeGroup::Search search = group.search_as_held(cube);
  for (;;) {
    if (const auto answer = search.step(1000)) return *answer;
  }
}

TEST(CubeGroup, AgreesWithTryingEveryElementFromEveryHold) {
  const auto generators = effects_of({"2R2", "2U2"}, 4);
  const auto wider = effects_of({"2R2", "2U2", "x2", "2L2", "y"}, 4);
  const std::vector<Permutation> elements = tabulate(96, generators).value().elements;
  Random random("members");
  int members = 0;
  for (int i = 0; i < 100; ++i) {
    Cube turned(4);
    for (int move = 0; move < i % 7; ++move) turned = turned.apply(wider[random.below(5)]);
    const Cube cube = Cube::showing(4, turned.colors(), {});
    const bool is_member = std::ranges::any_of(elements, [&](const Permutation& element) {
      return cube.apply(element.inverse()).is_solved();
    });
    EXPECT_EQ(leads_to(generators, cube), is_member) << i;
    members += is_member ? 1 : 0;
  }
  EXPECT_GT(members, 10);
  EXPECT_LT(members, 90);
}

TEST(Analysis, AnOrderMayOutgrow32Bits) {
  const Moves scramble =
      certain(solver().scramble(7, "364").value()->run().best, "a scramble is found").moves();
  const Permutation effect = effect_of(scramble, 7);
  EXPECT_EQ(analyze(effect, 7).order, 2'677'114'440.0);
  EXPECT_TRUE(effect.power(2'677'114'440).is_identity());
  EXPECT_EQ(concat({order_of(effect)}), "2677114440");
}

}  // namespace
}  // namespace quarterturn
