#include <algorithm>
#include <set>

#include "api/engine.hpp"
#include "helpers.hpp"
#include "memory_store.hpp"
#include "optimal/deepening.hpp"
#include "optimal/proof_tables.hpp"
#include "search/cubes/question.hpp"

namespace quarterturn::optimal {
namespace {

const H48& coordinate() {
  static const H48 shared;
  return shared;
}

const NearSolved& near_solved() {
  static NearSolved shared(coordinate());
  while (!shared.build(1'000'000)) continue;
  return shared;
}

PieceCube after_random_turns(int count, Random& random) {
  PieceCube cube;
  for (int i = 0; i < count; ++i) cube = cube * face_turn_effect(random.below(face_turn_count));
  return cube;
}

H48::Key key_of(const H48& h48, const PieceCube& first, const PieceCube& second = {}) {
  const std::array cubes{PackedCube::of(first), PackedCube::of(second)};
  const H48::Product product{&cubes.front(), &cubes.back()};
  H48::Key key = 0;
  h48.keys_of({&product, 1}, &key, {});
  return key;
}

TEST(H48, VectorInstructionsAgreeWithPlainCode) {
  const H48 portable(H48::Instructions::portable);
  Random random("vectors");
  for (int i = 0; i < 2000; ++i) {
    const PieceCube first = after_random_turns(30, random);
    const PieceCube second = after_random_turns(30, random);
    for (const H48* h48 : {&coordinate(), &portable}) {
      PackedCube product;
      h48->multiply(PackedCube::of(first), PackedCube::of(second), product);
      ASSERT_EQ(product, PackedCube::of(first * second));
    }
    ASSERT_EQ(key_of(coordinate(), first, second), key_of(portable, first * second));

    const H48::EdgeMap map = portable.map_back(i % Symmetry::count, PackedCube::of(second));
    const std::array edges{PackedPieces::of(first.edges)};
    std::array<H48::EdgeKey, 2> keys{};
    coordinate().edge_keys_of(edges, map, &keys.front());
    portable.edge_keys_of(edges, map, &keys.back());
    ASSERT_EQ(keys[0], keys[1]);
  }
}

TEST(H48, NoticesNoHalfTurnThatComesFirst) {
  Random random("cosets");
  for (int i = 0; i < 200; ++i) {
    const PieceCube cube = after_random_turns(30, random);
    const int half_turn = 3 * (i % 6) + 1;
    EXPECT_EQ(key_of(coordinate(), face_turn_effect(half_turn), cube), key_of(coordinate(), cube));
    EXPECT_NE(key_of(coordinate(), face_turn_effect(half_turn - 1), cube),
              key_of(coordinate(), cube));
  }
}

TEST(NearSolved, NeverSaysTooMuchFromAnySide) {
  Random random("near");
  int exact = 0;
  for (int i = 0; i < 5000; ++i) {
    const int turns = i % (NearSolved::radius + 1);
    const PieceCube cube = Symmetry::at(i % Symmetry::count)(after_random_turns(turns, random));
    const int bound = near_solved().bound(key_of(coordinate(), cube));
    ASSERT_LE(bound, turns);
    exact += bound == turns ? 1 : 0;
  }
  EXPECT_GT(exact, 1500);
}

/// In the order in which they come, with any that pass through solved.
std::vector<Turns> solutions_up_to(int length, const Cube& cube, int thread_count, int budget,
                                   const CubePerimeter& perimeter = CubePerimeter(coordinate())) {
  Threads threads(thread_count);
  Deepening search(PieceCube::of(cube), all_turns, Deepening::Order::fixed, threads);
  std::vector<Turns> all;
  while (search.length() <= length) {
    for (Turns& turns : search.step({coordinate(), near_solved(), perimeter, nullptr}, budget))
      all.push_back(std::move(turns));
  }
  return all;
}

TEST(Proof, ListsTheSameInTheSameOrderOnAnyNumberOfThreads) {
  const Cube cube = after("R U R' U' R' F R F'");
  const std::vector<Turns> alone = solutions_up_to(11, cube, 1, 1'000'000);
  EXPECT_GT(alone.size(), 3);
  EXPECT_EQ(solutions_up_to(11, cube, 3, 100), alone);
}

TEST(CubePerimeter, HasEveryCubeWithinItsRadiusAndFewOthers) {
  CubePerimeter perimeter(coordinate());
  while (!perimeter.build(1'000'000)) continue;
  Random random("perimeter");
  int strangers = 0;
  for (int i = 0; i < 5000; ++i) {
    const int turns = i % (CubePerimeter::radius + 1);
    ASSERT_TRUE(perimeter.may_be_within(PackedCube::of(after_random_turns(turns, random)), turns));
    strangers += perimeter.may_be_within(PackedCube::of(after_random_turns(30, random)), 6) ? 1 : 0;
  }
  EXPECT_LT(strangers, 200);
  const Cube cube = after("R U' R U R U R U' R' U' R2");
  EXPECT_EQ(solutions_up_to(11, cube, 1, 10'000, perimeter), solutions_up_to(11, cube, 1, 10'000));
}

TEST(Proof, BuildsTheSameTableOnAnyNumberOfThreads) {
  std::vector<std::vector<std::byte>> beginnings;
  for (const int count : {1, 3}) {
    Threads threads(count);
    H48Table table(near_solved(), 0, threads);
    for (int step = 0; step < 3 / count; ++step) table.build(0);
    const auto bytes = table.arrays().front().bytes().first(1'000'000);
    beginnings.emplace_back(bytes.begin(), bytes.end());
  }
  EXPECT_TRUE(beginnings[0] == beginnings[1]);
  EXPECT_NE(beginnings[0][0], std::byte{0xFF});
}

TEST(Proof, RunsBesideTwoPhaseOnAllThreads) {
  api::Engine engine({.threads = 3});
  const Cube cube = after("F L2 B L2 D2 F2 B' D2 B' L2 F2");
  const auto job = engine.solve({.state = cube, .method = "optimal"}).value();
  const Solution solution = certain(job->run().best, "it has no deadline");
  EXPECT_TRUE(solution.is_optimal);
  EXPECT_EQ(solution.move_count(), 11);
  EXPECT_TRUE(cube.apply(solution.moves()).is_solved());
}

TEST(Proof, ListsWhatTheSearchForAnyGoalLists) {
  struct Case {
    const char* scramble;
    const char* moves;
    std::optional<int> max_length;
  };
  constexpr const char* six = "U R F D L B";
  api::Engine engine({.threads = 2});
  search::PruningCache cache;
  // Most are symmetric, and some have solutions that begin or end on both faces of an axis.
  for (const auto& [scramble, moves, max_length] : std::vector<Case>{
           {"", six, 4},
           {"R", six, 9},
           {"U D'", six, 10},
           {"U2 D2 F2 B2 L2 R2", six, 10},
           {"U D' R L' F B' U D'", six, 10},
           {"R2 L2 U2 R2 L2 D2", "U R F L B", 10},
           {"R U' R U R U R U' R' U' R2", six, {}},
           {"R F2 U' D' R' F' R' B2 D' L", six, {}},
       }) {
    const Cube cube = after(scramble);
    std::multiset<std::string> expected;
    for (const search::Answer& answer :
         search::search_cube(cache, cube, {{}, moves, search::Metric::htm, max_length})
             .value()
             .run())
      expected.insert(print(search::cube_moves_of(answer.turns, 3), 3));

    const auto job =
        engine.search({.state = cube, .moves = moves, .max_length = max_length}).value();
    job->run();
    std::multiset<std::string> listed;
    for (const SearchAnswer& answer : job->take_answers()) listed.insert(print(answer.moves, 3));
    EXPECT_FALSE(listed.empty());
    EXPECT_EQ(listed, expected) << scramble;
  }
}

TEST(Proof, SearchesOneOpeningOfEachKindInASymmetricCube) {
  PieceCube superflip;
  for (Piece& edge : superflip.edges) edge.orientation = 1;
  // A quarter turn or a half turn, and the four ways to follow that on the same axis.
  EXPECT_EQ(Openings(superflip, all_turns).of_length(1).size(), 6);
  EXPECT_EQ(Openings(face_turn_effect(0) * face_turn_effect(4), all_turns).of_length(1).size(), 45);
}

TEST(ProofTables, AreAsLargeAsTheStoreHasRoomFor) {
  struct SmallStore : MemoryStore {
    std::optional<double> room_for(const std::string& /*name*/) override { return room; }
    double room = 0;
  } store;
  Threads threads;
  ProofTables tables(threads, &store, ProofTables::flips_within(256));
  const auto choice_with = [&](double room) {
    store.room = room;
    tables.discard();
    while (!tables.restore(1'000'000)) continue;
    const ChosenTable chosen = certain(tables.chosen(), "it has looked for a copy");
    return std::pair(chosen.megabytes, chosen.shortage);
  };
  EXPECT_EQ(choice_with(1e9), std::pair(236, Shortage::none));
  EXPECT_EQ(choice_with(1e8), std::pair(59, Shortage::disk));
  EXPECT_EQ(choice_with(0), std::pair(236, Shortage::disk));
}

}  // namespace
}  // namespace quarterturn::optimal
