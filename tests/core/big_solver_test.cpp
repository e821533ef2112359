#include <algorithm>

#include "helpers.hpp"
#include "pieces/diagnosis.hpp"
#include "solve/big/block_turns.hpp"
#include "solve/big/bonds.hpp"
#include "solve/big/finish.hpp"
#include "solve/big/heuristics/pairing_heuristic.hpp"
#include "solve/big/heuristics/subset_heuristic.hpp"
#include "solve/big/parity_search.hpp"
#include "solve/big/parity_sequences.hpp"
#include "solve/big/random_state.hpp"
#include "solve/big/reduction.hpp"

namespace quarterturn::big {
namespace {

Cube mixed(int size, Random& random) {
  return Cube(size, all_schemes()[random.below(30)]).apply(any_moves(size, 150, random));
}

Moves outer_block_turns(int size, int count, Random& random) {
  Moves moves;
  for (int i = 0; i < count; ++i) {
    const Face face = all_faces[random.below(6)];
    const int amount = 1 + random.below(3);
    moves.push_back(Move::turn(face, amount, Layers::from(0, random.below(size - 1))));
  }
  return moves;
}

void expect_solved_by(const Cube& cube, const Moves& moves) {
  EXPECT_TRUE(cube.apply(moves).is_solved());
  for (const Move move : moves) {
    EXPECT_EQ(move.layers.first, 0);
    EXPECT_LT(move.layers.last, cube.size() / 2);
  }
}

TEST(BigCubes, TheFirstPhaseHasTheKnownDepthCounts) {
  const Moves moves = block_turns(5, {{1, "URF"}, {2, "URF"}});
  const Ring centers(5, 1, 1);
  SubsetHeuristic heuristic(centers, Ring::seats_on("RL"), moves);
  while (!heuristic.build(1'000'000)) ASSERT_LE(heuristic.progress(), 1);
  std::array<int, 16> counts{};
  for (std::uint32_t subset = 0; subset < 1U << Ring::seats; ++subset) {
    if (std::popcount(subset) == 8) ++counts.at(heuristic.distance({subset, 0}));
  }
  EXPECT_EQ(counts, (std::array<int, 16>{1, 4, 82, 1206, 14'116, 123'404, 422'508, 173'254, 896}));
}

TEST(BigCubes, PairingDistancesChangeByOneAtMostAndLeadHome) {
  const Moves moves = block_turns(4, {{1, "UF"}, {2, ""}});
  PairingHeuristic heuristic(Ring(4, 0, 1), Ring(4, 0, 2), moves);
  while (!heuristic.build(1'000'000)) continue;
  Random random("pairing");
  for (int walk = 0; walk < 300; ++walk) {
    Moves made;
    for (int i = 0; i < walk % 14; ++i) made.push_back(moves[random.below(std::ssize(moves))]);
    const auto state = certain(heuristic.read(Cube(4).apply(made).stickers()), "its moves keep it");
    const int distance = heuristic.distance(state);
    EXPECT_LE(distance, std::ssize(made));
    Heuristic::Distances after{};
    heuristic.distances_after(state, first_moves(moves.size()), after);
    const auto [least, most] = std::ranges::minmax(std::span(after).first(moves.size()));
    EXPECT_LE(most, distance + 1);
    if (distance > 0 && distance <= PairingHeuristic::radius) {
      EXPECT_EQ(least, distance - 1);
    }
  }
}

TEST(BigCubes, SolveTheFourInAnyHoldAndScheme) {
  Random random("four");
  for (int i = 0; i < 4; ++i) {
    const Cube cube = mixed(4, random);
    const Moves moves = solution_of(cube).moves();
    expect_solved_by(cube, moves);
    EXPECT_LE(moves.size(), 48);
  }
}

TEST(BigCubes, ReduceTheFiveAlsoWithNarrowBeamsAndAlikeOnAnyThreads) {
  Threads one;
  Threads three(3);
  PhaseChain chain(5, nullptr);
  while (!chain.is_ready()) chain.prepare(three, 1'000'000);
  Random random("five");
  const Cube cube = Cube(5).apply(random_moves(5, random));
  const auto reductions_on = [&](Threads& threads) {
    Reduction reduction(threads, chain, cube.stickers(), 0.1, 0);
    while (!reduction.step(100'000)) EXPECT_LE(reduction.progress(), 1);
    std::vector<Moves> all;
    for (const PartialSolution& partial : reduction.partials()) all.push_back(partial.moves);
    return all;
  };
  const std::vector<Moves> reductions = reductions_on(one);
  ASSERT_FALSE(reductions.empty());
  for (const Moves& moves : reductions) EXPECT_TRUE(as_three_by_three(cube.apply(moves)));
  EXPECT_EQ(reductions_on(three), reductions);
}

TEST(BigCubes, GetAShortestAnswerWithinFourTurns) {
  Random random("near");
  for (int size = 4; size <= 7; ++size) {
    for (int count = 0; count <= 4; ++count) {
      const Cube cube = Cube(size).apply(outer_block_turns(size, count, random));
      const Solution solution = solution_of(cube);
      expect_solved_by(cube, solution.moves());
      EXPECT_LE(solution.moves().size(), count);
      EXPECT_TRUE(solution.is_optimal);
    }
  }
  EXPECT_EQ(print(solution_of(after("3Rw x", 4)).moves(), 4), "L'");
  EXPECT_EQ(solution_of(after("2R", 7)).moves().size(), 2);
}

TEST(BigCubes, BondsTellWhichTurnSolvesTheCube) {
  Random random("bonds");
  for (int size = 4; size <= 7; ++size) {
    const Bonds bonds(size);
    EXPECT_EQ(bonds.disorder_of(look_of(after("x y", size))).total, 0);
    EXPECT_EQ(bonds.disorder_of(look_of(after("Rw", size))).total, bonds.of_broken_cut());
    Moves turns = turns_beside_corner(size);
    for (Move& turn : turns) turn.layers.first = random.below(turn.layers.last + 1);
    for (const Move made : turns) {
      const Cube cube = Cube(size).apply(Moves{made});
      const Bonds::Disorder disorder = bonds.disorder_of(look_of(cube));
      for (const Move turn : turns)
        ASSERT_EQ(disorder.after(turn) == 0, cube.apply(Moves{turn}).is_solved());
    }
  }
}

TEST(BigCubes, GetAtMostTwiceTheMovesWithinEightTurns) {
  Random random("eight");
  for (int size = 4; size <= 7; ++size) {
    for (const int count : {6, 8}) {
      const Cube cube =
          Cube(size, all_schemes()[random.below(30)]).apply(any_moves(size, count, random));
      const Moves moves = solution_of(cube).moves();
      expect_solved_by(cube, moves);
      EXPECT_LE(moves.size(), 2 * count);
    }
  }
}

TEST(BigCubes, ParitySequencesKeepTheCentersAndPartTheEdges) {
  for (const std::string_view sequence : parity_sequences()) {
    for (const Layers layers : wing_layers(7)) {
      const Cube cube = Cube(7).apply(forms_of(sequence, layers, 7).back());
      EXPECT_TRUE(with_centers_home(cube)) << sequence;
      EXPECT_FALSE(as_three_by_three(cube)) << sequence;
    }
  }
}

/// Four wings in any order, and then a turn, in any hold.
Cube last_two_edges(int size, Random& random) {
  const Face other = random.below(2) == 0 ? Face::B : Face::R;
  const std::array seats{Ring::seat_of(Face::U, Face::F), Ring::seat_of(Face::F, Face::U),
                         Ring::seat_of(Face::U, other), Ring::seat_of(other, Face::U)};
  const int column = 1 + random.below(size / 2 - 1);
  const Ring wings(size, 0, column);
  const Ring other_stickers(size, 0, size - 1 - column);
  Permutation stickers(sticker_count(size));
  for (int i = 1; i < 4; ++i) {
    const int j = random.below(i + 1);
    stickers.exchange(wings.spot(seats[i]), wings.spot(seats[j]));
    stickers.exchange(other_stickers.spot(seats[i ^ 1]), other_stickers.spot(seats[j ^ 1]));
  }
  return Cube(size, stickers, Hold())
      .apply(moves_of("U", size))
      .held_as(Hold().all_holds()[random.below(24)]);
}

TEST(BigCubes, MendTheLastTwoEdgesInAtMost25Moves) {
  Random random("last two");
  for (int size = 4; size <= 7; ++size) {
    const Cube cube = last_two_edges(size, random);
    const Moves moves = solution_of(cube).moves();
    expect_solved_by(cube, moves);
    EXPECT_LE(moves.size(), 25);
  }
}

TEST(BigCubes, GetTheSameShortcutsOnAnyThreads) {
  Threads three(3);
  Solver threaded(make_big_cubes(nullptr, &three), nullptr);
  for (const Cube& cube :
       {after("2R U Fw' 2D2 L Bw R' 2F", 5), after("R U Rw U R' U' Rw' F D", 4)}) {
    const Solution solution = certain(threaded.solve(cube).value()->run().best, "it is near");
    expect_solved_by(cube, solution.moves());
    EXPECT_EQ(solution.moves(), solution_of(cube).moves());
  }
}

TEST(BigCubes, TellParityFromAReducedCube) {
  EXPECT_TRUE(as_three_by_three(after("R U F' D2", 4)));
  EXPECT_FALSE(as_three_by_three(after("2R2 U2 2R2 Uw2 2R2 Uw2", 4)));
  EXPECT_FALSE(as_three_by_three(after("2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", 4)));
  EXPECT_FALSE(as_three_by_three(after("Rw", 5)));
}

TEST(BigCubes, AreCutShortOnlyAboveTheirMaxLength) {
  Random random("cut short");
  const Cube cube = Cube(4).apply(any_moves(4, 60, random));
  for (const int max_length : {20, 100}) {
    SolveOptions options;
    options.max_length = max_length;
    const auto job = solver().solve(cube, options).value();
    job->set_deadline({[now = 0.0]() mutable { return now += 1e-3; }, 1e-3, 0});
    const Solution solution = certain(job->run().best, "it waits for one");
    expect_solved_by(cube, solution.moves());
    EXPECT_EQ(solution.is_cut_short, max_length == 20);
  }
}

TEST(BigCubes, GoOnLookingForAShortcutWithinTheirMaxLength) {
  const Cube cube = after("Rw U' Fw2 D Lw' B", 5);
  SolveOptions options;
  options.max_length = 5;
  const auto job = solver().solve(cube, options).value();
  job->set_deadline({[now = 0.0]() mutable { return ++now; }, 500, 0});
  const Solution solution = certain(job->run().best, "it is near");
  EXPECT_EQ(solution.move_count(), 6);
  EXPECT_TRUE(solution.is_cut_short);
}

TEST(BigCubes, AreLeftOutOnRequest) {
  Solver small(nullptr, nullptr);
  EXPECT_EQ(small.solve(after("R", 4)).error().code, ErrorCode::unsupported);
  EXPECT_TRUE(small.solve(after("R", 2)));
}

TEST(RandomFour, IsSolvableAndEvenlySpread) {
  constexpr int draws = 2400;
  Random random("spread");
  const Ring wings(4, 0, 1);
  std::array<int, Ring::seats> homes{};
  int odd = 0;
  for (int i = 0; i < draws; ++i) {
    const Cube cube = random_four(random);
    ASSERT_TRUE(is_solvable(Painting::of(4, cube.colors())));
    ++homes[wings.home(cube.stickers(), 5)];
    odd += wings.is_odd(cube.stickers()) ? 1 : 0;
  }
  // Four standard deviations each.
  EXPECT_NEAR(odd, draws / 2.0, 98);
  for (const int count : homes) EXPECT_NEAR(count, 100, 40);
}

TEST(RandomFour, HasAScrambleThatEndsInItsHoldFromAnySolution) {
  for (const Hold& hold : Hold().all_holds()) {
    // One wide turn is too few to choose a hold with.
    const Cube cube = Cube(4).held_as(hold).apply(moves_of("Rw U", 4));
    const Moves scramble = scramble_from_solution(cube, moves_of("U' Rw'", 4));
    EXPECT_TRUE(Cube(4).apply(scramble).looks_like(cube));
  }
}

}  // namespace
}  // namespace quarterturn::big
