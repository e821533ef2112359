#include "cube/turning.hpp"
#include "helpers.hpp"
#include "notation/algebra.hpp"

namespace quarterturn {
namespace {

Sequence parsed(std::string_view text, int size = 3) {
  return parse_sequence(text, {size, Dialect::standard, {}}).value();
}
std::string printed(const Sequence& sequence) { return print(sequence, Dialect::standard).value(); }

TEST(Notation, ReadsWhatItPrints) {
  Random random("print");
  for (int size = 2; size <= 7; ++size) {
    const Moves moves = any_moves(size, 300, random);
    EXPECT_EQ(effect_of(parsed(print(moves, size), size)), effect_of(moves, size)) << size;
  }
}

TEST(Notation, LowercaseInverseCanWriteEverySmallMove) {
  Random random("lowercase");
  for (const int size : {2, 3}) {
    const Moves moves = any_moves(size, 200, random);
    const std::string text = print(sequence_of(moves, size), Dialect::lowercase_inverse).value();
    EXPECT_EQ(effect_of(parse_sequence(text, {size, Dialect::lowercase_inverse, {}}).value()),
              effect_of(moves, size));
  }
  EXPECT_FALSE(print(parsed("Rw", 5), Dialect::lowercase_inverse));
}

TEST(Notation, ListingAgreesWithPowers) {
  for (const char* text : {"[R U, [F: D2 M]]3'", "((R x)2 [U: L]')4 (B)0", "[R: U, D]2"}) {
    const Sequence sequence = parsed(text);
    const Moves moves = list_moves(sequence).value().moves;
    EXPECT_EQ(effect_of(moves, 3), effect_of(sequence)) << text;
    EXPECT_EQ(count_moves(sequence).etm, moves.size()) << text;
    EXPECT_EQ(effect_of(inverse(sequence)), effect_of(sequence).inverse()) << text;
  }
}

TEST(Notation, InvertsAndMirrorsInsideBrackets) {
  EXPECT_EQ(printed(inverse(parsed("[R, U2] [F: D] (L B)3"))), "(B' L')3 [F: D'] [U2, R]");
  EXPECT_EQ(printed(mirror(parsed("[R, U] M x y Rw2"))), "[L', U'] M x y' Lw2");
}

TEST(Notation, SimplifyCancelsAndKeepsTheEffect) {
  EXPECT_EQ(print(simplify(moves_of("R L R U U' R F F"), 3), 3), "R' L F2");
  Random random("simplify");
  const Moves moves = any_moves(3, 500, random);
  const Moves shorter = simplify(moves, 3);
  EXPECT_LT(shorter.size(), moves.size());
  EXPECT_EQ(effect_of(shorter, 3), effect_of(moves, 3));
}

TEST(Notation, CountsInFourMetrics) {
  const auto [htm, qtm, stm, etm] = count_moves(parsed("R U2 M2 x Rw'"));
  EXPECT_EQ((std::array{htm, qtm, stm, etm}), (std::array<double, 4>{5, 8, 4, 5}));
}

TEST(Notation, PositionsCountUtf16Units) {
  const Error error = parse_sequence("R /* 🎲 */ U’ Q").error();
  EXPECT_EQ(error.span.start, 14);
  EXPECT_EQ(error.span.end, 15);
}

}  // namespace
}  // namespace quarterturn
