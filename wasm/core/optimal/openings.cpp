#include "optimal/openings.hpp"

#include <algorithm>

#include "solve/search/axis_view.hpp"

namespace quarterturn::optimal {
namespace {

TurnSet turns_on_axis_of(int turn) {
  const Face face = face_turn(turn).face;
  return turns_of(face) | turns_of(opposite(face));
}

/// With opposite faces in their usual order.
Turns image_of(Turns turns, const std::array<std::uint8_t, face_turn_count>& symmetry) {
  for (std::size_t i = 0; i < turns.size(); ++i) {
    turns[i] = symmetry[turns[i]];
    if (i > 0 && (turns_after(turns[i - 1]) >> turns[i] & 1) == 0)
      std::swap(turns[i - 1], turns[i]);
  }
  return turns;
}

}  // namespace

Openings::Openings(const PieceCube& cube, TurnSet allowed) : cube_(cube), allowed_(allowed) {
  for (int number = 1; number < Symmetry::count; ++number) {
    const Symmetry& symmetry = Symmetry::at(number);
    if (symmetry(cube) != cube || quarterturn::image_of(allowed, symmetry) != allowed) continue;
    auto& images = symmetries_.emplace_back();
    for (int turn = 0; turn < face_turn_count; ++turn)
      images[turn] = face_turn_number(symmetry(face_turn(turn)));
  }
}

std::vector<Turns> Openings::of_length(int length) const {
  std::vector<Turns> all;
  Turns opening;
  add_each(opening, length, all);
  return all;
}

/// An opening never ends between two turns of one axis, since a symmetry may exchange those.
void Openings::add_each(Turns& opening, int length, std::vector<Turns>& all) const {
  TurnSet next = allowed_ & (opening.empty() ? all_turns : turns_after(opening.back()));
  if (std::ssize(opening) >= length) {
    const auto is_earlier = [&](const auto& each) { return image_of(opening, each) < opening; };
    if (std::ranges::none_of(symmetries_, is_earlier)) all.push_back(opening);
    next &= opening.empty() ? 0 : turns_on_axis_of(opening.back());
  }
  while (next != 0) {
    opening.push_back(take_lowest(next));
    add_each(opening, length, all);
    opening.pop_back();
  }
}

SubtreeSearch::Root Openings::root_after(const Turns& opening, int solution_length) const {
  PieceCube cube = cube_;
  for (const int turn : opening) cube = cube * face_turn_effect(turn);
  const TurnSet next = opening.empty() ? all_turns : all_turns & ~turns_on_axis_of(opening.back());
  return {cube, opening, next, allowed_, solution_length};
}

std::vector<Turns> Openings::with_images(std::span<const Turns> solutions) const {
  std::vector<Turns> all(solutions.begin(), solutions.end());
  for (const Turns& solution : solutions) {
    for (const auto& symmetry : symmetries_) all.push_back(image_of(solution, symmetry));
  }
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  return all;
}

}  // namespace quarterturn::optimal
