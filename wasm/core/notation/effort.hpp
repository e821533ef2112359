#pragma once

#include <span>

#include "cube/move.hpp"

namespace quarterturn {

/// How much work some moves are for two hands, where a quarter turn of R or U is 1. It is a rule of
/// thumb for ranking sequences, and was not fitted to anyone's times.
[[nodiscard]] double effort_of(std::span<const Move> moves, int size);

}  // namespace quarterturn
