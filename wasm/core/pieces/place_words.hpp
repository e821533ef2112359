#pragma once

#include <span>

#include "support/message.hpp"

namespace quarterturn {

/// Where a sticker is: "top left sticker of the front face".
[[nodiscard]] Message spot_in_words(int size, int spot);

/// Where the corner or middle edge with these spots is: "top front right".
[[nodiscard]] Message slot_in_words(int size, std::span<const int> spots);

}  // namespace quarterturn
