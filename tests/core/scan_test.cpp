#include <algorithm>

#include "helpers.hpp"
#include "pieces/diagnosis.hpp"
#include "scan/assignment.hpp"
#include "scan/resolve.hpp"

namespace quarterturn {
namespace {

/// What a camera reads: other shades than the resolver expects, each face in its own light.
std::vector<Rgb> photograph(std::span<const Color> colors, Random& random) {
  constexpr std::array<Rgb, 6> shades{{{225, 220, 210},
                                       {185, 35, 40},
                                       {40, 160, 70},
                                       {220, 205, 45},
                                       {230, 115, 30},
                                       {30, 80, 185}}};
  std::vector<Rgb> readings;
  double light = 1;
  for (const Color color : colors) {
    if (readings.size() % (colors.size() / 6) == 0) light = 0.6 + random.below(45) / 100.0;
    Rgb& reading = readings.emplace_back(shades[index(color)]);
    for (double& channel : reading) channel = channel * light + random.below(9) - 4;
  }
  return readings;
}

/// Each spot costs nothing in its own color, and `penalty` in any other.
PaintCosts costs_favoring(std::span<const int> paints, double penalty) {
  PaintCosts costs(paints.size());
  for (std::size_t spot = 0; spot < paints.size(); ++spot) {
    costs[spot].fill(penalty);
    costs[spot][paints[spot]] = 0;
  }
  return costs;
}

TEST(Scan, ReadsCubesInUnevenLight) {
  Random random("light");
  for (int i = 0; i < 8; ++i) {
    const int size = 2 + i % 2;
    const std::vector<Color> colors = Cube(size).apply(any_moves(size, 40, random)).colors();
    EXPECT_EQ(resolve_colors(photograph(colors, random)).value().colors, colors) << i;
  }
}

TEST(Scan, OverrulesAndDoubtsOneWrongReading) {
  Random random("glare");
  const std::vector<Color> colors = Cube().apply(any_moves(3, 40, random)).colors();
  std::vector<Color> seen = colors;
  seen[0] = colors[0] == Color::white ? Color::yellow : Color::white;
  const ResolvedColors resolved = resolve_colors(photograph(seen, random)).value();
  EXPECT_EQ(resolved.colors, colors);
  EXPECT_EQ(resolved.doubtful, std::vector{0});
}

TEST(Scan, RefusesAWrongNumberOfReadings) {
  for (const int count : {0, 23, 55})
    EXPECT_EQ(resolve_colors(std::vector<Rgb>(count)).error().code, ErrorCode::bad_state);
}

TEST(Assignment, ByCountsGivesEachPaintASixth) {
  const Assignment assignment = assign_by_counts(costs_favoring(std::vector(24, 0), 1));
  for (int paint = 0; paint < 6; ++paint)
    EXPECT_EQ(std::ranges::count(assignment.paints, paint), 4);
  EXPECT_EQ(assignment.cost, 20);
}

TEST(Assignment, ByPiecesFindsACubeThatCostsNothing) {
  Random random("assign");
  for (int i = 0; i < 10; ++i) {
    const int size = 2 + i % 2;
    const Cube cube = Cube(size).apply(any_moves(size, 40, random));
    const std::vector<int> paints = Painting::of(size, cube.colors()).paints;
    const Assignment assignment = assign_by_pieces(costs_favoring(paints, 1), size, cube.hold());
    EXPECT_EQ(assignment.paints, paints);
    EXPECT_EQ(assignment.cost, 0);
  }
}

TEST(Assignment, AnUnsolvableCubeWinsOnlyWhereTheReadingsInsist) {
  std::array<PieceCube, 3> cubes;
  cubes[0].corners[0].orientation = 1;
  cubes[1].edges[0].orientation = 1;
  std::swap(cubes[2].edges[0], cubes[2].edges[1]);
  for (const PieceCube& cube : cubes) {
    Painting painting = Painting::of(3, cube.to_cube().colors());
    EXPECT_EQ(assign_by_pieces(costs_favoring(painting.paints, 10), 3, {}).paints, painting.paints);
    painting.paints = assign_by_pieces(costs_favoring(painting.paints, 1), 3, {}).paints;
    EXPECT_TRUE(is_solvable(painting));
  }
}

}  // namespace
}  // namespace quarterturn
