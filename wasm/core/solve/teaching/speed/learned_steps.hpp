#pragma once

#include "solve/teaching/speed/speed_method.hpp"

namespace quarterturn {

inline constexpr std::string_view every_piece =
    "U R F D L B UR UF UL UB DR DF DL DB FR FL BL BR URF UFL ULB UBR DFR DLF DBL DRB ";

/// Any one pair of the first two layers, after freeing its pieces from other slots.
extern const LearnedStep pair_step;
extern const LearnedStep oll_step;
/// With the last turn of the top.
extern const LearnedStep pll_step;
extern const LearnedStep cmll_step;

/// Where the stickers with these homes are.
[[nodiscard]] std::vector<int> spots_of_homes(const Permutation& homes,
                                              std::span<const int> wanted);

}  // namespace quarterturn
