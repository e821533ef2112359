#include "solve/search/optimal.hpp"

#include <algorithm>
#include <map>

#include "helpers.hpp"

namespace quarterturn {
namespace {

const Tables& whole_tables() {
  while (!solver().tables().build(1'000'000)) continue;
  return solver().tables();
}

Moves shortest_solution(const Cube& cube, TurnSet allowed, int budget) {
  OptimalSearch search(whole_tables(), PieceCube::of(cube), allowed);
  for (;;) {
    const int bound = search.lower_bound();
    const std::optional<Moves> moves = search.step(budget);
    if (!moves) continue;
    EXPECT_LE(bound, std::ssize(*moves));
    EXPECT_TRUE(cube.apply(*moves).is_solved());
    return *moves;
  }
}

/// Finds distances up to 6 on the sticker model, from both ends and with no pruning.
class MeetInTheMiddle {
 public:
  [[nodiscard]] int distance(const Cube& cube) const {
    int least = 7;
    for (const auto& [colors, near] : near_solved_) {
      const auto met = near_solved_.find(cube.apply(near.effect).colors());
      if (met != near_solved_.end()) least = std::min(least, near.distance + met->second.distance);
    }
    return least;
  }

  MeetInTheMiddle() { visit(Cube(), 0); }

 private:
  struct Near {
    Permutation effect;
    int distance = 0;
  };

  void visit(const Cube& cube, int distance) {
    Near& known =
        near_solved_.try_emplace(cube.colors(), Near{cube.stickers(), distance}).first->second;
    known.distance = std::min(known.distance, distance);
    for (int turn = 0; turn < face_turn_count && distance < 3; ++turn)
      visit(cube.apply(Moves{face_turn(turn)}), distance + 1);
  }

  std::map<std::vector<Color>, Near> near_solved_;
};

TEST(Optimal, AgreesWithASearchThatPrunesNothing) {
  const MeetInTheMiddle reference;
  Random random("optimal");
  for (int i = 0; i < 40; ++i) {
    Moves scramble;
    // Half turns alone often have a shorter way back that no cancellation shows.
    while (std::ssize(scramble) < 3 + i % 4)
      scramble.push_back(
          face_turn(i % 3 == 0 ? random.below(6) * 3 + 1 : random.below(face_turn_count)));
    const Cube cube = Cube().apply(scramble);
    EXPECT_EQ(shortest_solution(cube, all_turns, 1000).size(), reference.distance(cube))
        << print(scramble, 3);
  }
}

TEST(Optimal, GivesTheSameAnswerHoweverItIsSliced) {
  const Cube cube = after("R U2 F' L D B2 R' F");
  EXPECT_EQ(shortest_solution(cube, all_turns, 1), shortest_solution(cube, all_turns, 1'000'000));
}

TEST(Optimal, KeepsToTheAllowedFaces) {
  const Cube cube = after("R2 L2 U2 R2 L2 D2");
  const Moves moves = shortest_solution(cube, all_turns & ~turns_of(Face::D), 10'000);
  EXPECT_EQ(std::ranges::count(moves, Face::D, &Move::face), 0);
}

TEST(Optimal, ProvesTheKnownLengthsOfAlgorithms) {
  SolveOptions options;
  options.method = Method::optimal;
  // A U permutation takes 9 face turns, and a T permutation with a turn of its layer 10.
  for (const auto& [text, length] : {std::pair{"R U' R U R U R U' R' U' R2", 9},
                                     std::pair{"R U R' U' R' F R2 U' R' U' R U R' F' U'", 10}}) {
    const Solution solution = solution_of(after(text), options);
    EXPECT_TRUE(solution.is_optimal);
    EXPECT_EQ(solution.moves().size(), length) << text;
    EXPECT_TRUE(after(text).apply(solution.moves()).is_solved());
  }
}

}  // namespace
}  // namespace quarterturn
