#include "cube/color_move.hpp"
#include "cube/place.hpp"
#include "cube/turning.hpp"
#include "helpers.hpp"

namespace quarterturn {
namespace {

class EverySize : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Cube, EverySize, testing::Range(2, 8));

TEST_P(EverySize, QuarterTurnsHaveOrderFour) {
  for (const Face face : all_faces) {
    for (int layer = 0; layer < GetParam(); ++layer) {
      const Permutation once =
          effect_of(Moves{Move::turn(face, 1, Layers::from(layer, layer))}, GetParam());
      EXPECT_FALSE(once.power(2).is_identity());
      EXPECT_TRUE(once.power(4).is_identity());
    }
  }
}

TEST_P(EverySize, InverseUndoes) {
  Random random("inverse");
  const Moves moves = any_moves(GetParam(), 50, random);
  EXPECT_EQ(effect_of(inverse(moves), GetParam()), effect_of(moves, GetParam()).inverse());
}

TEST_P(EverySize, IsSolvedInEveryHold) {
  for (const Hold& hold : Hold().all_holds()) {
    const Cube held = Cube(GetParam()).held_as(hold);
    EXPECT_TRUE(held.is_solved());
    EXPECT_EQ(held.color(0), hold.color(Face::U));
    EXPECT_FALSE(held.apply(Moves{Move::turn(Face::R)}).is_solved());
  }
}

TEST_P(EverySize, StatesSurviveEveryFormat) {
  Random random("formats");
  const Cube cube = Cube(GetParam()).apply(any_moves(GetParam(), 40, random));
  for (const Format format : {Format::colors, Format::net}) {
    EXPECT_TRUE(parse_cube(print(cube, format).value()).value().looks_like(cube));
  }
  EXPECT_EQ(print(parse_cube(print(cube).value()).value()).value(), print(cube).value());
}

TEST(Cube, TurnsTheWayItsLetterSays) {
  EXPECT_EQ(print(after("R")).value(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
}

TEST(Cube, TracksStickersThatLookAlike) {
  const Cube centers_turned = after("(R U)105", 4);
  EXPECT_TRUE(centers_turned.is_solved());
  EXPECT_FALSE(centers_turned.stickers().is_identity());
}

TEST(Cube, ReadingColorsRecoversIdentities) {
  Random random("identities");
  for (const int size : {2, 3}) {
    const Cube cube = Cube(size).apply(any_moves(size, 30, random));
    EXPECT_EQ(Cube::showing(size, cube.colors(), {}).stickers(), cube.stickers());
  }
}

TEST(Cube, KnowsItsPieces) {
  const Cube cube = after("U");
  const int spot = parse_place("UF", 3).value();
  EXPECT_EQ(piece_at(cube, spot).name, "UR");
  std::vector<std::string> places;
  for (const PieceAtPlace& piece : neighbors_of(cube, spot)) places.push_back(piece.place);
  EXPECT_EQ(places, (std::vector<std::string>{"URF", "F", "UFL", "U"}));
  EXPECT_FALSE(parse_place("UD", 3));
}

TEST(Hold, ColorMovesLeaveTheSameCube) {
  Random random("holds");
  for (const int size : {3, 5, 7}) {
    for (const Hold& hold : Hold().all_holds()) {
      const Moves moves = any_moves(size, 25, random);
      const ColorSequence colored = to_color_moves(moves, hold, size).value();
      const Cube by_hand = Cube(size).held_as(hold).apply(moves);
      const Cube by_color = Cube(size).apply(from_color_moves(colored.moves, {}, size).value());
      EXPECT_EQ(colored.hold, by_hand.hold());
      EXPECT_EQ(by_color.hold(), Hold());
      EXPECT_EQ(by_color.held_as(colored.hold).stickers(), by_hand.stickers());
    }
  }
}

TEST(Hold, AnyTwoAdjacentSidesNameIt) {
  for (const Hold& hold : Hold().all_holds()) {
    for (const Face a : all_faces) {
      for (const Face b : all_faces) {
        if (axis_of(a) == axis_of(b)) continue;
        EXPECT_EQ(
            find_hold({}, std::array<Facing, 2>{{{a, hold.color(a)}, {b, hold.color(b)}}}).value(),
            hold);
      }
    }
  }
}

}  // namespace
}  // namespace quarterturn
