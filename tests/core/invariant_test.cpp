#include "helpers.hpp"

namespace quarterturn {
namespace {

TEST(InvariantDeathTest, AHoldOfAnotherSchemeIsNotPassedOver) {
  EXPECT_DEATH(std::ignore = Cube().held_as(all_schemes()[1]), "a hold is of its cube's scheme");
}

TEST(InvariantDeathTest, StickersThatAreNoPieceDoNotBecomeOne) {
  Permutation stickers(sticker_count(3));
  stickers.exchange(0, 9);
  EXPECT_DEATH(std::ignore = PieceCube::of(Cube(3, stickers, {})), "a real piece");
}

TEST(InvariantDeathTest, AColorThatDoesNotExistIsOnNoSide) {
  EXPECT_DEATH(std::ignore = Hold().side(std::bit_cast<Color>(std::uint8_t{6})), "one of the six");
}

TEST(InvariantDeathTest, WrongColorCountsDoNotBecomeACube) {
  const std::vector colors(sticker_count(2), Color::blue);
  EXPECT_DEATH(std::ignore = Cube::showing(2, colors, {}), "a sixth");
}

}  // namespace
}  // namespace quarterturn
