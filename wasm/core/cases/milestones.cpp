#include "cases/milestones.hpp"

#include <algorithm>

#include "cases/case_book.hpp"

namespace quarterturn {
namespace {

bool shows_frame(const Cube& cube, const Hold& frame, std::span<const int> spots) {
  return std::ranges::all_of(
      spots, [&](int spot) { return cube.color(spot) == frame.color(face_of(3, spot)); });
}

}  // namespace

std::vector<std::array<Color, 2>> pairs_in(const Cube& cube) {
  static const std::array slots{spots_of_places("FR DFR"), spots_of_places("FL DLF"),
                                spots_of_places("BL DBL"), spots_of_places("BR DRB")};
  std::vector<std::array<Color, 2>> pairs;
  for (const std::vector<int>& spots : slots) {
    if (shows_frame(cube, cube.hold(), spots))
      pairs.push_back({cube.color(spots[0]), cube.color(spots[1])});
  }
  return pairs;
}

CfopMilestone cfop_milestone(const Cube& cube) {
  static const std::vector<int> cross_spots = spots_of_places("DF DR DB DL");
  constexpr std::array top_spots{0, 1, 2, 3, 4, 5, 6, 7, 8};
  if (!shows_frame(cube, cube.hold(), cross_spots)) return CfopMilestone::none;
  const std::size_t pairs = pairs_in(cube).size();
  if (pairs < 4 || !shows_frame(cube, cube.hold(), top_spots))
    return static_cast<CfopMilestone>(static_cast<std::size_t>(CfopMilestone::cross) + pairs);
  return cube.is_solved() ? CfopMilestone::solved : CfopMilestone::oll;
}

std::optional<Hold> frame_of_first_block(const Cube& cube) {
  static const std::vector<int> block = spots_of_places("DL FL BL DLF DBL");
  for (int tips = 0; tips < 4; ++tips) {
    const Hold frame = cube.hold().rotated(Move::rotation(3, Face::R, tips));
    if (shows_frame(cube, frame, block)) return frame;
  }
  return std::nullopt;
}

RouxMilestone roux_milestone(const Cube& cube) {
  static const std::vector<int> block = spots_of_places("DR FR BR DFR DRB");
  static const std::vector<int> corners = spots_of_places("URF UFL ULB UBR");
  const std::optional<Hold> frame = frame_of_first_block(cube);
  if (!frame) return RouxMilestone::none;
  if (!shows_frame(cube, *frame, block)) return RouxMilestone::first_block;
  const auto lines_up = [&](const Moves& turn) {
    return shows_frame(cube.apply(turn), *frame, corners);
  };
  if (std::ranges::none_of(top_adjustments(), lines_up)) return RouxMilestone::second_block;
  return cube.is_solved() ? RouxMilestone::solved : RouxMilestone::cmll;
}

}  // namespace quarterturn
