#include "notation/reholding.hpp"

#include "helpers.hpp"

namespace quarterturn {
namespace {

const Hold blue_orange = Hold().after(moves_of("x z2"), 3);

std::string rewritten(std::string_view text, const Hold& target,
                      Dialect dialect = Dialect::standard) {
  return rewrite_for_hold(text, {3, dialect, {}}, target).value();
}

TEST(Reholding, KeepsWhatIsNotAMove) {
  EXPECT_EQ(rewritten("L  B2 // é 🙂 R\n[L’, M]2", blue_orange), "R  U2 // é 🙂 R\n[R', M']2");
  EXPECT_EQ(rewritten("LBlb", blue_orange, Dialect::lowercase_inverse), "RUru");
  EXPECT_EQ(rewritten("red double", blue_orange, Dialect::colors), "red double");
}

TEST(Reholding, NeverTurnsARotationIntoARepeat) {
  EXPECT_EQ(rewritten("(F)y2", Hold().after(moves_of("z"), 3)), "(F) x2");
}

TEST(Reholding, MakesTheSameTurnsInEveryHold) {
  Random random("reholding");
  for (int size = 2; size <= 7; ++size) {
    for (const Hold& hold : Hold().all_holds()) {
      const Moves moves = any_moves(size, 12, random);
      const Moves rotation = certain(Hold().rotation_to(hold, size), "the hold is a Western one");
      const std::string text =
          rewrite_for_hold(print(moves, size), {size, Dialect::standard, {}}, hold).value();
      EXPECT_EQ(Cube(size).apply(rotation).apply(moves_of(text, size)).stickers(),
                Cube(size).apply(moves).apply(rotation).stickers());
    }
  }
}

}  // namespace
}  // namespace quarterturn
