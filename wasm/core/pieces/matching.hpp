#pragma once

#include <cstdint>
#include <span>

namespace quarterturn {

/// `allowed` has, for each of up to 32 slots, a bit for each of as many pieces that may be in it.
/// Clears every bit that is in no perfect matching of slots and pieces: all, if there is none.
void keep_perfect_matchings(std::span<std::uint32_t> allowed);

}  // namespace quarterturn
