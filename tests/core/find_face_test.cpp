#include "scan/find_face.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "scan/sample_face.hpp"
#include "support/random.hpp"

namespace quarterturn {
namespace {

constexpr std::array<Rgb, 6> sticker_shades{
    {{225, 220, 210}, {185, 35, 40}, {40, 160, 70}, {220, 205, 45}, {230, 115, 30}, {30, 80, 185}}};

/// A flat drawing of a face. The benchmark has the lifelike pictures.
struct Drawing {
  int size = 3;
  int width = 240;
  int height = 180;
  Pixel middle{120, 90};
  double side = 110;
  double roll = 0;   ///< In degrees, clockwise.
  double slant = 0;  ///< In degrees, about the face's upright axis.
  double rim = 1;    ///< The outer layers' thickness, where the others have 1.
  double margin = 0.08;
  std::optional<Rgb> plastic = Rgb{20, 20, 20};  ///< Without it, seams are a darker shade.
  std::vector<Rgb> stickers;

  Drawing(int size, Random& random) : size(size), stickers(static_cast<std::size_t>(size) * size) {
    for (Rgb& sticker : stickers) sticker = sticker_shades[random.below(6)];
  }

  static constexpr double degree = std::numbers::pi / 180;
  static constexpr double camera_distance = 4;

  [[nodiscard]] FaceOutline outline() const {
    const auto corner = [&](double right, double down) {
      const double scale = side / (1 + right * std::sin(slant * degree) / camera_distance);
      const double x = scale * right * std::cos(slant * degree);
      const double y = scale * down;
      return Pixel{middle.x + x * std::cos(roll * degree) - y * std::sin(roll * degree),
                   middle.y + x * std::sin(roll * degree) + y * std::cos(roll * degree)};
    };
    return {size, {corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)}};
  }

  /// The layer at a place from -0.5 to 0.5, and how far its border is.
  [[nodiscard]] std::pair<int, double> layer_at(double place) const {
    const double along = (place + 0.5) * (size - 2 + 2 * rim);
    const int layer = std::clamp(static_cast<int>(std::floor(along - rim + 1)), 0, size - 1);
    const double start = layer == 0 ? 0 : layer - 1 + rim;
    const double end = layer == size - 1 ? start + rim : layer + rim;
    return {layer, std::min(along - start, end - along)};
  }

  [[nodiscard]] Rgb color_at(Pixel place) const {
    const double dx = (place.x - middle.x) / side;
    const double dy = (place.y - middle.y) / side;
    const double x = dx * std::cos(roll * degree) + dy * std::sin(roll * degree);
    const double y = dy * std::cos(roll * degree) - dx * std::sin(roll * degree);
    const double recession = std::sin(slant * degree) / camera_distance;
    const double right = x / (std::cos(slant * degree) - x * recession);
    const double down = y * (1 + right * recession);
    if (std::abs(right) > 0.5 || std::abs(down) > 0.5) return {110, 95, 120};
    const auto [column, across] = layer_at(right);
    const auto [row, upright] = layer_at(down);
    const Rgb& sticker = stickers[row * size + column];
    if (std::min(across, upright) > margin) return sticker;
    return plastic.value_or(Rgb{sticker[0] / 2, sticker[1] / 2, sticker[2] / 2});
  }

  /// Lasts until the next call.
  [[nodiscard]] Picture picture() {
    bytes_.assign(std::size_t{4} * width * height, 255);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const Rgb a = color_at({x + 0.25, y + 0.25});
        const Rgb b = color_at({x + 0.75, y + 0.75});
        for (int channel = 0; channel < 3; ++channel)
          bytes_[4 * (y * width + x) + channel] = static_cast<int>((a[channel] + b[channel]) / 2);
      }
    }
    return {width, height, bytes_};
  }

 private:
  std::vector<std::uint8_t> bytes_;
};

/// The corners must be within a fifth of a sticker, and the colors exact.
void expect_read_right(Drawing drawing) {
  const Picture picture = drawing.picture();
  const FaceOutline found = find_face(picture).value_or(FaceOutline{});
  ASSERT_EQ(found.size, drawing.size);
  for (int i = 0; i < 4; ++i) {
    const auto [x, y] = drawing.outline().corners[i];
    EXPECT_LT(std::hypot(found.corners[i].x - x, found.corners[i].y - y),
              drawing.side / drawing.size / 5);
  }
  EXPECT_EQ(sample_face(picture, found), drawing.stickers);
}

TEST(FindFace, ReadsEverySizeRolledAndSlanted) {
  Random random("poses");
  for (int size = 2; size <= 7; ++size) {
    SCOPED_TRACE(size);
    Drawing drawing(size, random);
    drawing.roll = random.below(81) - 40;
    drawing.slant = size % 2 == 0 ? 30 : -30;
    drawing.rim = size > 4 ? 1.4 : 1;
    expect_read_right(drawing);
  }
}

TEST(FindFace, ReadsWhitePlasticAndSolvedStickerlessFaces) {
  Random random("makes");
  Drawing drawing(4, random);
  drawing.roll = 20;
  drawing.plastic = Rgb{250, 250, 250};
  expect_read_right(drawing);
  drawing.plastic.reset();
  drawing.margin = 0.03;
  expect_read_right(drawing);
  std::ranges::fill(drawing.stickers, sticker_shades[0]);
  expect_read_right(drawing);
}

TEST(FindFace, ReadsAFaceFromAFifthOfThePictureToAllOfIt) {
  Random random("distances");
  Drawing drawing(3, random);
  drawing.side = drawing.height / 5.0;
  drawing.middle = {215, 25};
  expect_read_right(drawing);
  drawing.side = drawing.width = drawing.height;
  drawing.middle = {90, 90};
  expect_read_right(drawing);
}

TEST(FindFace, ReadsYellowThatBluishLightTurnsGray) {
  Random random("dusk");
  Drawing drawing(3, random);
  std::ranges::fill(drawing.stickers, Rgb{105, 100, 72});
  drawing.stickers[4] = {170, 170, 245};
  expect_read_right(drawing);
}

TEST(FindFace, RefusesAPadOfDarkKeys) {
  Random random("keys");
  Drawing pad(3, random);
  std::ranges::fill(pad.stickers, Rgb{40, 40, 45});
  pad.plastic = Rgb{190, 190, 190};
  EXPECT_FALSE(find_face(pad.picture(), 3));
}

TEST(FindFace, TakesTheLeastRollAsUpright) {
  Random random("roll");
  Drawing drawing(3, random);
  drawing.roll = 60;
  const Pixel first = find_face(drawing.picture()).value_or(FaceOutline{}).corners[0];
  const Pixel bottom_left = drawing.outline().corners[3];
  EXPECT_NEAR(first.x, bottom_left.x, 3);
  EXPECT_NEAR(first.y, bottom_left.y, 3);
}

TEST(FindFace, FindsNoFaceOfAnotherSizeThanExpected) {
  Random random("sizes");
  for (const auto& [shown, expected] : {std::pair{2, 3}, {3, 2}, {4, 2}, {6, 3}, {7, 6}, {3, 99}}) {
    Drawing drawing(shown, random);
    EXPECT_FALSE(find_face(drawing.picture(), expected)) << shown << " as " << expected;
  }
  Drawing drawing(2, random);
  EXPECT_TRUE(find_face(drawing.picture(), 2));
}

TEST(FindFace, TakesNoPartOfAFaceForASmallerOne) {
  Random random("parts");
  Drawing drawing(5, random);
  drawing.side = 150;
  for (const Pixel middle : {Pixel{30, 90}, {28, 28}, {60, 0}}) {
    drawing.middle = middle;
    EXPECT_FALSE(find_face(drawing.picture())) << middle.x;
    EXPECT_FALSE(find_face(drawing.picture(), 3)) << middle.x;
  }
}

TEST(FindFace, RefusesTilesInStickersColors) {
  Random random("tiles");
  for (const int count : {9, 24}) {
    Drawing wall(count, random);
    wall.side = 400;
    wall.roll = count;
    EXPECT_FALSE(find_face(wall.picture())) << count;
  }
}

TEST(FindFace, FindsNothingInOddPictures) {
  Random random("noise");
  for (const auto& [width, height] :
       {std::pair{1, 1}, {3000, 1}, {2, 3000}, {8, 8}, {900, 17}, {90, 70}}) {
    std::vector<std::uint8_t> bytes(std::size_t{4} * width * height, 200);
    EXPECT_FALSE(find_face({width, height, bytes})) << width;
    for (std::uint8_t& byte : bytes) byte = random.below(256);
    EXPECT_FALSE(find_face({width, height, bytes}, 2)) << width;
  }
  const std::vector<std::uint8_t> too_few(100);
  for (const int side : {-5, 0, 100, std::numeric_limits<int>::max()}) {
    EXPECT_FALSE(find_face({side, side, too_few})) << side;
    EXPECT_TRUE(sample_face({side, side, too_few}, {3, {}}).empty()) << side;
  }
}

TEST(SampleFace, IsNotMovedByALogo) {
  Random random("logo");
  Drawing drawing(3, random);
  const Picture plain = drawing.picture();
  std::vector<std::uint8_t> bytes(plain.rgba.begin(), plain.rgba.end());
  for (int y = 85; y < 95; ++y) std::fill_n(&bytes[4 * (y * plain.width + 115)], 4 * 10, 0);
  EXPECT_EQ(sample_face({plain.width, plain.height, bytes}, drawing.outline()), drawing.stickers);
}

TEST(SampleFace, TellsOverexposedYellowFromWhiteByItsRim) {
  Random random("overexposed");
  Drawing drawing(4, random);
  std::ranges::fill(drawing.stickers, Rgb{255, 255, 255});
  drawing.margin = 0.15;
  drawing.plastic = Rgb{220, 220, 150};
  const Rgb yellow = sample_face(drawing.picture(), drawing.outline())[5];
  EXPECT_LT(yellow[2], yellow[0] - 10);
  drawing.plastic = Rgb{200, 200, 200};
  const Rgb white = sample_face(drawing.picture(), drawing.outline())[5];
  EXPECT_EQ(white[2], white[0]);
}

TEST(SampleFace, ReadsThePictureWhereverTheCornersAre) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const std::array<std::uint8_t, 4> one_pixel{10, 20, 30, 255};
  const std::vector<std::array<Pixel, 4>> odd_corners{
      {},
      {{{0, 0}, {1, 1}, {2, 2}, {3, 3}}},
      {{{0, 0}, {9, 9}, {9, 0}, {0, 9}}},
      {{{-50, -50}, {1e300, 0}, {70, 70}, {0, 1e9}}},
      {{{nan, 0}, {infinity, 0}, {1, -infinity}, {0, 1}}}};
  for (const auto& corners : odd_corners)
    EXPECT_EQ(sample_face({1, 1, one_pixel}, {4, corners}), std::vector(16, Rgb{10, 20, 30}));
  for (const int size : {-1, 1, 8}) EXPECT_TRUE(sample_face({1, 1, one_pixel}, {size, {}}).empty());
}

}  // namespace
}  // namespace quarterturn
