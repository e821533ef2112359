#include <map>

#include "helpers.hpp"
#include "pieces/diagnosis.hpp"
#include "pieces/hand_fix.hpp"
#include "slips/find_slip.hpp"
#include "slips/outer_turns.hpp"

namespace quarterturn {
namespace {

ShownFace face_shown_of(const Cube& cube, Face side) {
  const int area = cube.size() * cube.size();
  ShownFace face{side, {}};
  for (int cell = 0; cell < area; ++cell)
    face.colors.push_back(cube.color(index(side) * area + cell));
  return face;
}

/// Shows the front, and then each side that is asked for.
SlipFinding find_by_asking(const Walk& walk, const Cube& real) {
  std::vector<ShownFace> faces{face_shown_of(real, Face::F)};
  for (;;) {
    SlipFinding finding = find_slip(walk, faces);
    if (finding.cube_count < 2 || !finding.next_side) return finding;
    faces.push_back(face_shown_of(real, *finding.next_side));
  }
}

Walk walk_to_solved(std::string_view text, int size, int made) {
  const Moves moves = moves_of(text, size);
  return {Cube(size).apply(inverse(moves)), moves, made};
}

/// Each story as "kind step", or "none made".
std::string told(const SlipFinding& finding) {
  std::string text;
  for (const Story& story : finding.stories) {
    text += text.empty() ? "" : ", ";
    text += story.slip ? std::string(name(story.slip->kind)) + " " + std::to_string(story.step)
                       : "none " + std::to_string(story.made);
  }
  return text;
}

TEST(OuterTurns, LeaveTheSameCubeAndNeverTurnMoreThanHalf) {
  Random random("outer turns");
  for (int size = 2; size <= 7; ++size) {
    const Moves moves = any_moves(size, 30, random);
    const Moves turns = as_outer_turns(moves, size);
    EXPECT_TRUE(Cube(size).apply(turns).looks_like_in_some_hold(Cube(size).apply(moves)));
    for (const Move turn : turns)
      EXPECT_TRUE(turn.layers.first == 0 && turn.layers.last < size / 2);
  }
}

TEST(Slips, EachKindIsNamedWithItsStep) {
  const Walk walk = walk_to_solved("R U F2 D' B R2 U' F L", 3, 7);
  const std::map<std::string, std::string> stories{
      {"R U F2 D' B R2 U'", "none 7"},
      {"R U F2 D' B R2 U' x y", "none 7"},
      {"R U F2 D' B R2 U' F", "none 8"},
      {"R U F2 D B R2 U'", "direction 3"},
      {"R U F D' B R2 U'", "amount 2"},
      {"R U F2 D' R2 U'", "skipped 4"},
      {"R U U F2 D' B R2 U'", "amount 1, repeated 1"},
      {"R U D' B R2 U'", "skipped 2, repeated 2"},
      {"R U F2 D' L R2 U'", "face 4"},
      {"R U F2 2D' B R2 U'", "layers 3"},
      {"R U x F2 D' B R2 U'", "hold 2"},
      {"R U F2 D' B R2 U' F'", "direction 7"},
  };
  for (const auto& [made, story] : stories)
    EXPECT_EQ(told(find_by_asking(walk, walk.start.apply(moves_of(made)))), story) << made;
}

TEST(Slips, TheWayBackSolvesTheRealCubeOnEverySize) {
  Random random("slips");
  for (int size = 2; size <= 7; ++size) {
    for (int round = 0; round < 8; ++round) {
      const Moves moves = as_outer_turns(any_moves(size, 5, random), size);
      const int made = 1 + random.below(static_cast<int>(moves.size()));
      const Walk walk{Cube(size).apply(inverse(moves)), moves, made};
      const int step = random.below(made);
      const std::vector<Slip> slips = likely_slips(moves[step], size);
      const Cube real = walk.start.apply(std::span(moves).first(step))
                            .apply(slips[random.below(static_cast<int>(slips.size()))].instead)
                            .apply(std::span(moves).first(made).subspan(step + 1))
                            .apply(Moves{Move::rotation(size, all_faces[random.below(6)])});

      const SlipFinding finding = find_by_asking(walk, real);
      ASSERT_EQ(finding.cube_count, 1);
      for (const Story& story : finding.stories) {
        const WayBack way = way_back(walk, story);
        EXPECT_TRUE(way.cube.looks_like_in_some_hold(real));
        EXPECT_TRUE(way.cube.apply(way.moves).looks_like(Cube(size)));
      }
    }
  }
}

TEST(Slips, AFaceThatSeveralCubesShowSettlesNothing) {
  const Walk walk = walk_to_solved("R U F", 3, 3);
  const Cube real = walk.start.apply(moves_of("R U F'"));
  const SlipFinding finding = find_slip(walk, std::vector{face_shown_of(real, Face::F)});
  EXPECT_GT(finding.cube_count, 1);
  EXPECT_TRUE(finding.stories.empty());
  EXPECT_NE(finding.next_side, Face::B);
}

TEST(Slips, TwoSlipsFitNoStory) {
  const Walk walk = walk_to_solved("R U F2 D' B R2 U' F L", 3, 9);
  const SlipFinding finding =
      find_by_asking(walk, walk.start.apply(moves_of("R U' F2 D' B' R2 U' F L")));
  EXPECT_EQ(finding.cube_count, 0);
  EXPECT_TRUE(finding.stories.empty());
}

TEST(Slips, AnotherSideThanWasAskedForServesToo) {
  const Walk walk = walk_to_solved("R U F2 D' B R2 U' F L", 3, 9);
  const Cube real = walk.start.apply(moves_of("R U F2 D B R2 U' F L"));
  const std::vector faces{face_shown_of(real, Face::F),
                          face_shown_of(real.apply(moves_of("x2 z")), Face::R)};
  EXPECT_EQ(told(find_slip(walk, faces)), "direction 3");
}

Painting with_turned_piece(Painting painting, PieceKind kind, int slot) {
  const auto spots = slot_spots(kind, slot, painting.size);
  for (const int spot : spots) std::swap(painting.paints[spots.front()], painting.paints[spot]);
  return painting;
}

TEST(HandFix, TurnsBackThePieceThatIsPlainlyWrong) {
  for (int size = 2; size <= 7; ++size) {
    const Painting solved = Painting::of(size, Cube(size).colors());
    const Painting twisted = with_turned_piece(solved, PieceKind::corner, 5);
    const HandFix back = certain(fix_by_hand(twisted), "a twist has a fix");
    EXPECT_EQ(back.paints, solved.paints);
    EXPECT_FALSE(back.is_clockwise);
    EXPECT_EQ(back.paints[back.spots[0]], twisted.paints[back.spots[1]]);
    const auto on = fix_by_hand(with_turned_piece(twisted, PieceKind::corner, 5));
    EXPECT_TRUE(on && on->is_clockwise && on->paints == solved.paints);
    EXPECT_FALSE(fix_by_hand(solved));
  }
}

TEST(HandFix, MendsAllThreeFaultsOneAfterAnother) {
  Random random("hand fix");
  for (const int size : {3, 5, 7}) {
    Painting painting = Painting::of(size, Cube(size).apply(any_moves(size, 40, random)).colors());
    painting =
        with_turned_piece(with_turned_piece(painting, PieceKind::corner, 2), PieceKind::edge, 7);
    for (const int side : {0, 1, 2}) {
      std::swap(painting.paints[slot_spots(PieceKind::corner, 0, size)[side]],
                painting.paints[slot_spots(PieceKind::corner, 1, size)[side]]);
    }
    for (const ProblemCode problem :
         {ProblemCode::twisted_corner, ProblemCode::flipped_edge, ProblemCode::swapped_pieces}) {
      const HandFix fix = certain(fix_by_hand(painting), "each fault has a fix");
      EXPECT_EQ(fix.problem, problem);
      painting.paints = fix.paints;
    }
    EXPECT_TRUE(is_solvable(painting));
  }
}

TEST(HandFix, IsNotOfferedForWrongColors) {
  Painting painting = Painting::of(3, Cube().colors());
  painting.paints[0] = index(Color::red);
  EXPECT_FALSE(fix_by_hand(painting));
}

}  // namespace
}  // namespace quarterturn
