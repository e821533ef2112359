#include "solve/teaching/lesson.hpp"

namespace quarterturn {

std::vector<int> Lesson::at_start(std::span<const int> identities) const {
  std::vector<int> spots;
  for (const int identity : identities) spots.push_back(starts_.source(identity));
  return spots;
}

void Lesson::begin_stage(std::string name, std::string goal, std::span<const int> stickers) {
  solution_.stages.push_back({std::move(name), {}, std::move(goal), at_start(stickers), {}});
}

void Lesson::add(Step step) {
  step.spots = at_start(step.spots);
  cube_ = cube_.apply(step.moves);
  append(solution_.stages.back().moves, step.moves);
  solution_.stages.back().steps.push_back(std::move(step));
}

std::vector<int> Lesson::stickers_of(PieceKind kind, int slot, const Hold& hold) const {
  const Cube solved = Cube(3, cube_.scheme()).held_as(hold);
  std::vector<int> identities;
  for (const int spot : slot_spots(kind, slot))
    identities.push_back(solved.stickers().source(spot));
  return identities;
}

std::string Lesson::piece_name(PieceKind kind, int slot, const Hold& hold) {
  std::vector<std::string> colors;
  colors.reserve(sides_of(kind));
  for (int side = 0; side < sides_of(kind); ++side)
    colors.emplace_back(name(hold.color(face_shown(kind, Piece::of(slot), side))));
  return concat({list_in_words(colors), " ", name(kind)});
}

}  // namespace quarterturn
