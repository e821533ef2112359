#include "pieces/diagnosis.hpp"

#include <algorithm>

#include "formats/check.hpp"
#include "helpers.hpp"
#include "pieces/orbit.hpp"

namespace quarterturn {
namespace {

using Codes = std::vector<std::string_view>;

Codes problem_codes(const Painting& painting) {
  Codes codes;
  for (const Problem& problem : diagnose(painting)) codes.push_back(name(problem.code));
  EXPECT_EQ(is_solvable(painting), codes.empty());
  return codes;
}

Painting scrambled_painting(int size, Random& random) {
  const Cube solved(size, all_schemes()[random.below(30)]);
  return Painting::of(size, solved.apply(any_moves(size, 60, random)).colors());
}

Painting with_piece_turned(Painting painting, const Orbit& orbit) {
  for (const int spot : orbit.spots(0))
    std::swap(painting.paints[orbit.spots(0)[0]], painting.paints[spot]);
  return painting;
}

Painting with_pieces_swapped(Painting painting, const Orbit& orbit) {
  for (std::size_t side = 0; side < orbit.spots(0).size(); ++side)
    std::swap(painting.paints[orbit.spots(0)[side]], painting.paints[orbit.spots(1)[side]]);
  return painting;
}

class DiagnosisOfSize : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Pieces, DiagnosisOfSize, testing::Range(2, 8));

TEST_P(DiagnosisOfSize, FindsNothingWrongWithATurnedCube) {
  Random random("sound");
  for (int i = 0; i < 20; ++i)
    EXPECT_EQ(problem_codes(scrambled_painting(GetParam(), random)), Codes());
}

TEST_P(DiagnosisOfSize, NoticesAPieceTurnedInPlace) {
  Random random("turned");
  const Painting painting = scrambled_painting(GetParam(), random);
  for (const Orbit& orbit : piece_orbits(GetParam())) {
    Codes expected;
    if (orbit.kind() == OrbitKind::corners) expected = {"twisted-corner"};
    if (orbit.kind() == OrbitKind::middle_edges) expected = {"flipped-edge"};
    if (orbit.kind() == OrbitKind::wings) expected = {"duplicate-piece"};
    EXPECT_EQ(problem_codes(with_piece_turned(painting, orbit)), expected);
  }
}

TEST_P(DiagnosisOfSize, MindsASwapOnlyInTheThreeByThreeOfAnOddCube) {
  Random random("swapped");
  const Painting painting = scrambled_painting(GetParam(), random);
  for (const Orbit& orbit : piece_orbits(GetParam())) {
    if (orbit.kind() == OrbitKind::fixed_centers) continue;
    const bool matters = has_centers(GetParam()) && orbit.twists() > 1;
    EXPECT_EQ(problem_codes(with_pieces_swapped(painting, orbit)),
              matters ? Codes{"swapped-pieces"} : Codes());
  }
}

TEST_P(DiagnosisOfSize, AgreesWithTheQuickCheckOnExchangedStickers) {
  Random random("exchanged");
  int refused = 0;
  for (int i = 0; i < 100; ++i) {
    Painting painting = scrambled_painting(GetParam(), random);
    const int first = random.below(sticker_count(GetParam()));
    std::swap(painting.paints[first], painting.paints[random.below(sticker_count(GetParam()))]);
    refused += problem_codes(painting).empty() ? 0 : 1;
  }
  EXPECT_GT(refused, 50);
}

TEST(Diagnosis, TellsTheTwoObliqueOrbitsApart) {
  Painting painting = Painting::of(6, Cube(6).colors());
  // Row 2, column 3 of the top face, and its mirror image on the right face.
  std::swap(painting.paints[8], painting.paints[36 + 9]);
  EXPECT_EQ(problem_codes(painting), (Codes{"duplicate-piece", "duplicate-piece"}));
  EXPECT_EQ(diagnose(painting).front().source.id(), "surplus-center");
}

TEST(Check, LeavesABigCubeUndecided) {
  const Painting twisted = with_piece_turned(Painting::of(4, Cube(4).colors()), piece_orbits(4)[0]);
  std::string text;
  for (const int paint : twisted.paints) text += color_letters[paint];
  EXPECT_EQ(check(text).solvable, std::nullopt);
  EXPECT_TRUE(check(text).problems.empty());
}

std::string_view code_of_repair(const Painting& given, const Painting& truth) {
  const std::vector<Repair> repairs = find_repairs(given);
  const auto found = std::ranges::find(repairs, truth.paints, &Repair::paints);
  return found == repairs.end() ? "none" : name(found->code);
}

TEST_P(DiagnosisOfSize, RepairsAMiscoloredSticker) {
  Random random("miscolored");
  const Painting truth = scrambled_painting(GetParam(), random);
  Painting given = truth;
  given.paints[1] = (given.paints[1] + 1) % Painting::colors;
  EXPECT_EQ(code_of_repair(given, truth), "miscolored-sticker");
}

TEST(Repair, NamesEachKindOfMistake) {
  Random random("mistakes");
  for (const int size : {3, 4}) {
    const Painting truth = scrambled_painting(size, random);
    const int area = size * size;
    Painting given = truth;
    std::ranges::reverse(std::span(given.paints).first(area));
    EXPECT_EQ(code_of_repair(given, truth), "turned-faces");
    given = truth;
    std::ranges::swap_ranges(std::span(given.paints).first(area),
                             std::span(given.paints).last(area));
    EXPECT_EQ(code_of_repair(given, truth), "exchanged-faces");
    given = truth;
    const Orbit& corners = piece_orbits(size).front();
    std::swap(given.paints[corners.spots(0)[0]], given.paints[corners.spots(0)[1]]);
    EXPECT_EQ(code_of_repair(given, truth), "exchanged-stickers");
  }
}

}  // namespace
}  // namespace quarterturn
