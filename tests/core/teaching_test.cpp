#include <algorithm>

#include "cube/place.hpp"
#include "helpers.hpp"

namespace quarterturn {
namespace {

/// Whether, with white on that side, these stickers all match the centers of their faces.
bool match_centers(const Cube& cube, Face white, std::initializer_list<const char*> places,
                   bool is_whole_piece = true) {
  const Cube held =
      cube.held_as(find_hold(cube.hold(), std::array<Facing, 1>{{{white, Color::white}}}).value());
  return std::ranges::all_of(places, [&](const char* place) {
    const std::vector<int> spots = spots_of_piece(3, parse_place(place, 3).value());
    return std::ranges::all_of(
        std::span(spots).first(is_whole_piece ? spots.size() : 1),
        [&](int spot) { return held.color(spot) == held.color(center_spot(3, face_of(3, spot))); });
  });
}

/// How many of the eight goals hold, counting from the first.
int goals_met(const Cube& cube) {
  const std::array goals{
      match_centers(cube, Face::U, {"UF", "UR", "UB", "UL"}),
      match_centers(cube, Face::U, {"URF", "UFL", "ULB", "UBR"}),
      cube.hold().color(Face::D) == Color::white,
      match_centers(cube, Face::D, {"FR", "FL", "BL", "BR"}),
      match_centers(cube, Face::D, {"UF", "UR", "UB", "UL"}, false),
      match_centers(cube, Face::D, {"URF", "UFL", "ULB", "UBR"}, false),
      match_centers(cube, Face::D, {"URF", "UFL", "ULB", "UBR"}),
      cube.is_solved(),
  };
  return static_cast<int>(std::ranges::find(goals, false) - goals.begin());
}

SolveOptions as_beginner() {
  SolveOptions options;
  options.method = Method::beginner;
  return options;
}

TEST(Beginner, SolvesTenThousandCubesStageByStage) {
  constexpr int count = 10'000;
  Random random("beginner");
  const auto holds = Hold().all_holds();
  std::int64_t length = 0;
  for (int i = 0; i < count; ++i) {
    Cube cube = random_position(random).to_cube().held_as(holds[i % 24]);
    const Solution solution = solution_of(cube, as_beginner());
    ASSERT_EQ(solution.stages.size(), 8);
    int done = 0;
    for (const Stage& stage : solution.stages) {
      cube = cube.apply(stage.moves);
      ASSERT_GE(goals_met(cube), ++done) << "cube " << i << ", " << stage.id;
      length += std::ranges::count_if(stage.moves, [](Move move) { return !move.is_rotation(3); });
    }
  }
  EXPECT_LE(length, 110 * count);
}

TEST(Beginner, GoesOnFromALaterStageWithoutTurningBack) {
  const Solution solution = solution_of(after("z2 R U2 R' U' R U' R'"), as_beginner());
  EXPECT_EQ(print(solution.moves(), 3), "R U R' U R U2 R'");
  EXPECT_EQ(solution.stages[5].steps[0].sequence, "M5");
  EXPECT_EQ(solution.stages[5].steps[0].sequence_name.english(), "corner twist");
  EXPECT_TRUE(solution_of(Cube(), as_beginner()).moves().empty());
}

/// How many of the 2×2×2's four goals hold, counting from the first.
int pocket_goals_met(const Cube& cube) {
  const auto has_layer_below = [](const Cube& held) {
    const std::vector<Color> colors = held.colors();
    const auto row = [&](Face face, int number) { return index(face) * 4 + number * 2; };
    return std::ranges::count(std::span(colors).subspan(row(Face::D, 0), 4), Color::white) == 4 &&
           std::ranges::all_of(std::array{Face::F, Face::R, Face::B, Face::L}, [&](Face side) {
             return colors[row(side, 1)] == colors[row(side, 1) + 1];
           });
  };
  const std::vector<Color> colors = cube.colors();
  const std::array goals{
      std::ranges::any_of(cube.scheme().all_holds(),
                          [&](const Hold& hold) { return has_layer_below(cube.held_as(hold)); }),
      has_layer_below(cube) || cube.is_solved(),
      std::ranges::count(std::span(colors).first(4), colors[0]) == 4,
      cube.is_solved(),
  };
  return static_cast<int>(std::ranges::find(goals, false) - goals.begin());
}

TEST(Beginner, SolvesPocketCubesStageByStageInEveryHoldAndScheme) {
  Random random("pocket beginner");
  for (int i = 0; i < 3 * 30 * 24; ++i) {
    const Hold& scheme = all_schemes()[i % 30];
    Cube cube = random_position(random).to_cube(2, scheme).held_as(scheme.all_holds()[i / 30 % 24]);
    const Solution solution = solution_of(cube, as_beginner());
    ASSERT_EQ(solution.stages.size(), 4);
    int done = 0;
    for (const Stage& stage : solution.stages) {
      cube = cube.apply(stage.moves);
      ASSERT_GE(pocket_goals_met(cube), ++done) << "cube " << i << ", " << stage.id;
    }
  }
}

TEST(Beginner, KeepsWhatIsDoneOnAPocketCube) {
  EXPECT_EQ(print(solution_of(after("z2 R U2 R' U' R U' R'", 2), as_beginner()).moves(), 2),
            "R U R' U R U2 R'");
  EXPECT_EQ(print(solution_of(after("R' D R", 2), as_beginner()).moves(), 2), "R' D' R");
  EXPECT_TRUE(solution_of(after("x y", 2), as_beginner()).moves().empty());
}

std::vector<std::string_view> stage_ids(const Cube& cube, Method method) {
  SolveOptions options;
  options.method = method;
  std::vector<std::string_view> ids;
  for (const Stage& stage : solution_of(cube, options).stages) ids.push_back(stage.id);
  return ids;
}

TEST(Stages, HaveTheSameIdsInEveryScheme) {
  using Ids = std::vector<std::string_view>;
  for (const char* scheme : {"western", "japanese"}) {
    const Cube cube = Cube(3, parse_scheme(scheme).value()).apply(moves_of("R U F"));
    EXPECT_EQ(stage_ids(cube, Method::beginner),
              (Ids{"white-cross", "first-layer-corners", "turn-over", "middle-edges",
                   "last-layer-cross", "orient-corners", "place-corners", "place-edges"}));
    EXPECT_EQ(stage_ids(cube, Method::commutator), (Ids{"parity", "edges", "corners"}));
    EXPECT_EQ(stage_ids(cube, Method::fast), Ids{"solve"});
  }
}

TEST(Commutators, SolveAThousandCubes) {
  Random random("commutators");
  SolveOptions options;
  options.method = Method::commutator;
  for (int i = 0; i < 1000; ++i) {
    const Cube cube = random_position(random).to_cube().apply(any_moves(3, 2, random));
    const Solution solution = solution_of(cube, options);
    ASSERT_EQ(solution.stages[0].moves.size(),
              PieceCube::of(cube).is_odd(PieceKind::corner) ? 1 : 0);
    ASSERT_EQ(
        PieceCube::of(cube.apply(solution.stages[0].moves).apply(solution.stages[1].moves)).edges,
        PieceCube().edges);
    ASSERT_TRUE(cube.apply(solution.moves()).is_solved());
  }
}

}  // namespace
}  // namespace quarterturn
