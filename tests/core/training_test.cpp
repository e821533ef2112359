#include <gtest/gtest.h>

#include <set>

#include "cases/case_book.hpp"
#include "cases/drill.hpp"
#include "cases/reconstruction.hpp"
#include "cube/net_effect.hpp"
#include "notation/dialect.hpp"
#include "solve/scramble.hpp"
#include "solve/solver.hpp"

namespace quarterturn {
namespace {

Moves read_turns(std::string_view text, int size = 3) {
  return parse_moves(text, {size, Dialect::standard, {}}).value();
}

TEST(Drill, EachCubeHasItsCaseAndNoOther) {
  const std::array books{CaseBook(f2l_cases(), CaseBook::SideColors::as_named),
                         CaseBook(oll_cases(), CaseBook::SideColors::as_named),
                         CaseBook(pll_cases(), CaseBook::SideColors::in_any_turn),
                         CaseBook(cmll_cases(), CaseBook::SideColors::in_any_turn)};
  Random random("drills");
  const Drill* previous = &all_drills().back();
  for (const Drill& drill : all_drills()) {
    SCOPED_TRACE(drill.named->name.id);
    std::set<std::vector<Color>> looks;
    for (int round = 0; round < 8; ++round) {
      const Cube cube = random_cube_for(drill, random);
      looks.insert(cube.colors());
      const auto fitted = fit_sequence(drill, cube, read_turns(drill.named->moves));
      ASSERT_TRUE(fitted);
      const auto matches = books[static_cast<int>(drill.set)].matches(
          PieceCube::of(cube.apply(fitted->setup)).to_cube().stickers());
      ASSERT_FALSE(matches.empty());
      EXPECT_EQ(matches.front().entry->named, drill.named);
      EXPECT_FALSE(fit_sequence(drill, cube, read_turns(previous->named->moves)));
    }
    EXPECT_GT(looks.size(), 1U);
    previous = &drill;
  }
}

TEST(Drill, TakesASequenceThatEndsInAnotherHold) {
  Random random("own");
  const Drill drill = find_drill("pll-aa").value();
  EXPECT_TRUE(fit_sequence(drill, random_cube_for(drill, random),
                           read_turns("y l' U R' D2 R U' R' D2 R2")));
  EXPECT_FALSE(find_drill("pll-q"));
}

TEST(Reconstruction, FindsTheStagesOfOurOwnMethods) {
  Solver solver;
  Random random("reconstructions");
  for (int round = 0; round < 12; ++round) {
    const bool is_roux = round % 2 == 1;
    const Cube cube = random_position(random).to_cube();
    SolveOptions options;
    options.method = parse_method(is_roux ? "roux" : "cfop").value();
    options.side = name(static_cast<Color>(round / 2));
    const Moves moves =
        solver.solve(cube, options).value()->run().best.value_or(Solution()).moves();
    const auto stages = reconstruct(cube, moves);
    ASSERT_EQ(stages.size(), is_roux ? 4U : 7U) << round;
    EXPECT_EQ(stages.front().colors.back(), static_cast<Color>(round / 2));
    EXPECT_EQ(stages.back().end, std::ssize(moves));
  }
}

TEST(Reconstruction, NamesTheLastLayersCases) {
  const Moves moves = read_turns("R U R' U R U2 R' U R U R' U' R' F R2 U' R' U' R U R' F' U2");
  const auto stages = reconstruct(Cube(3).apply(inverse(moves)), moves);
  ASSERT_EQ(stages.size(), 7U);
  EXPECT_EQ(stages[4].end, 0);
  EXPECT_EQ(stages[5].end, 7);
  EXPECT_STREQ(stages[5].known_case->name.id, "oll-27");
  EXPECT_STREQ(stages[6].known_case->name.id, "pll-t");
}

TEST(PieceCycles, LeaveOutRotationsAndCentersThatStay) {
  using Cycles = std::vector<std::vector<int>>;
  EXPECT_EQ(piece_cycles(read_turns("U"), 3), (Cycles{{0, 2, 8, 6}, {1, 5, 7, 3}}));
  EXPECT_EQ(piece_cycles(read_turns("l' U R' D2 R U' R' D2 R2"), 3), (Cycles{{0, 2, 8}}));
  EXPECT_EQ(piece_cycles(read_turns("U y", 4), 4).size(), 3U);
}

}  // namespace
}  // namespace quarterturn
