#include "solve/teaching/speed/line.hpp"

#include <algorithm>

#include "cube/turning.hpp"
#include "notation/algebra.hpp"
#include "notation/effort.hpp"

namespace quarterturn {

Line Line::spun(int quarters) const {
  if (quarters == 0) return *this;
  const Move spin = Move::rotation(3, Face::U, quarters);
  const Permutation effect = effect_of({&spin, 1}, 3);
  Line next = *this;
  next.frame = frame.rotated(spin);
  next.homes = effect.inverse() * homes * effect;
  next.rotation.push_back(spin);
  next.rotation = simplify(next.rotation, 3);
  return next;
}

Line Line::then(PlannedStep step) const {
  Moves turns = step.setup;
  append(turns, step.sequence);
  if (turns.empty()) return *this;
  Line next{frame, homes, {}, solved, effort + effort_of(rotation, 3) + effort_of(turns, 3), {}};
  for (const Move move : turns) turn(next.homes, 3, move);
  step.previous = last;
  step.frame = frame;
  step.setup.insert(step.setup.begin(), rotation.begin(), rotation.end());
  next.last = std::make_shared<const PlannedStep>(std::move(step));
  return next;
}

bool Line::has_home(std::span<const int> spots) const {
  return std::ranges::all_of(spots, [&](int spot) { return homes.source(spot) == spot; });
}

}  // namespace quarterturn
