#include "slips/story.hpp"

#include "cube/turning.hpp"
#include "notation/algebra.hpp"
#include "slips/outer_turns.hpp"

namespace quarterturn {

void for_each_story(const Walk& walk, const std::function<void(const Story&, const Cube&)>& visit) {
  const int size = walk.start.size();
  const std::span<const Move> moves = walk.moves;
  const int most_made = std::min(walk.made + 1, static_cast<int>(moves.size()));
  for (int made = walk.made; made <= most_made; ++made) {
    Cube before = walk.start.apply(moves.first(made));
    visit({made, std::nullopt, made}, before);
    Permutation later_steps(sticker_count(size));
    for (int step = made - 1; step >= 0; --step) {
      const Permutation effect = effect_of(moves.subspan(step, 1), size);
      before = before.apply(effect.inverse());
      for (const Slip& slip : likely_slips(moves[step], size))
        visit({made, slip, step}, before.apply(effect_of(slip.instead, size) * later_steps));
      later_steps = effect * later_steps;
    }
  }
}

WayBack way_back(const Walk& walk, const Story& story) {
  const int size = walk.start.size();
  const std::span<const Move> moves = walk.moves;
  Moves astray;
  if (story.slip) {
    astray = story.slip->instead;
    append(astray, moves.first(story.made).subspan(story.step + 1));
    astray = as_outer_turns(astray, size);
  }
  Moves back = inverse(astray);
  append(back, moves.subspan(story.step));
  back = simplify(back, size);
  // An undone R2 is R2', but in a solution a half turn has no direction.
  for (Move& move : back) {
    if (move.amount == -2) move.amount = 2;
  }
  return {walk.start.apply(moves.first(story.step)).apply(astray), back};
}

}  // namespace quarterturn
