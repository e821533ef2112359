#include "solve/big/phase_builder.hpp"

#include <cmath>

#include "cube/geometry.hpp"
#include "cube/turning.hpp"
#include "solve/big/guides/product_guide.hpp"

namespace quarterturn::big {

PhaseBuilder::PhaseBuilder(int size, Milestone milestone, Moves moves, std::span<const Move> later)
    : size_(size), goals_{Permutation(sticker_count(size))} {
  phase_.milestone = milestone;
  phase_.moves = std::move(moves);
  phase_.variants = {{goals_.front(), {}}};
  for (int move = 0; move < std::ssize(phase_.moves); ++move) {
    if (std::ranges::count(later, phase_.moves[move]) > 0) later_.push_back(move);
  }
}

void PhaseBuilder::accept_rotated(Move rotation) {
  goals_.push_back(effect_of(std::span(&rotation, 1), size_));
}

const Coordinate* PhaseBuilder::coordinate(Aspect aspect) {
  auto made = std::make_unique<Coordinate>(size_, phase_.moves, goals_, std::move(aspect));
  const Coordinate* const coordinate = made.get();
  phase_.tables.push_back(std::move(made));
  return coordinate;
}

void PhaseBuilder::add_product(Weight weight, std::vector<const Coordinate*> coordinates) {
  adopt(weight, std::make_unique<ProductGuide>(std::move(coordinates), phase_.moves.size(), goals_,
                                               later_));
}

void PhaseBuilder::adopt(Weight weight, std::unique_ptr<Guide> guide) {
  // So that the costs of all guides together fit 16 bits.
  constexpr double highest_cost = 8000;
  Advice advice{guide.get(), {}};
  for (int distance = 0; distance < std::ssize(advice.costs); ++distance) {
    const double cost = weight.at_five_moves * std::pow(distance / 5.0, weight.power);
    advice.costs[distance] = static_cast<std::uint16_t>(std::min(cost, highest_cost));
  }
  phase_.advice.push_back(advice);
  phase_.tables.push_back(std::move(guide));
}

Phase PhaseBuilder::finish(Breadth breadth) {
  phase_.breadth = breadth;
  return std::move(phase_);
}

}  // namespace quarterturn::big
