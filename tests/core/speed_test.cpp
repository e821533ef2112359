#include <algorithm>

#include "helpers.hpp"
#include "notation/effort.hpp"

namespace quarterturn {
namespace {

SolveOptions by_method(Method method, std::string side = {}) {
  SolveOptions options;
  options.method = method;
  options.side = std::move(side);
  return options;
}

TEST(SpeedMethods, SolveFromAnyHoldOnAnySide) {
  Random random("speed");
  const auto holds = Hold().all_holds();
  const std::array<std::string, 4> sides{"", "white", "left", "any"};
  for (const Method method : {Method::cfop, Method::roux}) {
    for (int i = 0; i < 12; ++i) {
      const Cube cube = random_position(random).to_cube().held_as(holds[2 * i]);
      const Solution solution = solution_of(cube, by_method(method, sides[i % 4]));
      ASSERT_EQ(solution.stages.size(), 4);
      const Cube end = cube.apply(solution.moves());
      EXPECT_TRUE(end.is_solved());
      const std::array bottoms{cube.hold().color(Face::D), Color::white, cube.hold().color(Face::L),
                               end.hold().color(Face::D)};
      EXPECT_EQ(end.hold().color(Face::D), bottoms[i % 4]);
    }
    EXPECT_TRUE(solution_of(Cube(), by_method(method, "white")).moves().empty());
  }
}

TEST(SpeedMethods, NameTheCaseThatIsLeft) {
  const Solution cfop =
      solution_of(after("R U R' U' R' F R2 U' R' U' R U R' F' U"), by_method(Method::cfop));
  ASSERT_FALSE(cfop.stages[3].steps.empty());
  EXPECT_EQ(cfop.stages[3].steps.front().sequence_name.english(), "T perm");
  EXPECT_EQ(cfop.moves().size(), cfop.stages[3].moves.size());

  const Solution roux = solution_of(after("R U2 R' U' R U' R'"), by_method(Method::roux));
  EXPECT_EQ(print(roux.moves(), 3), "R U R' U R U2 R'");
  EXPECT_EQ(roux.stages[2].steps.at(0).sequence_name.id(), "cmll-sune-left-bar");
}

TEST(SpeedMethods, RouxKeepsItsBlocksWhereverTheMiddleCentersAre) {
  EXPECT_EQ(
      print(solution_of(after("M' U2 M U2 M"), by_method(Method::roux, "yellow")).stages[0].moves,
            3),
      "");
}

TEST(Effort, PrefersWhatHandsDo) {
  const auto effort = [](std::string_view text) { return effort_of(moves_of(text), 3); };
  EXPECT_DOUBLE_EQ(effort("R U R' U'"), 4);
  EXPECT_LT(effort("R U R'"), effort("B U B'"));
  EXPECT_LT(effort("R U R' U R"), effort("R U R U R"));  // the wrist runs out
  EXPECT_LT(effort("M U M'"), effort("S U S'"));
}

}  // namespace
}  // namespace quarterturn
