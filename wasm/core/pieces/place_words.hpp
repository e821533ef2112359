#pragma once

#include <span>

#include "support/message.hpp"

namespace quarterturn {

/// Where a sticker is: "top left sticker of the front face".
[[nodiscard]] Message spot_in_words(int size, int spot);

/// Where a sticker of a big cube is, counted from 1: "row 2, column 3 of the top face".
[[nodiscard]] Message row_and_column_in_words(int size, int spot);

/// On which corner or edge of the cube the piece with these spots is: "top front right".
[[nodiscard]] Message slot_in_words(int size, std::span<const int> spots);

}  // namespace quarterturn
