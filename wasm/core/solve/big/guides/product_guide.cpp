#include "solve/big/guides/product_guide.hpp"

#include "support/invariant.hpp"

namespace quarterturn::big {
namespace {

/// A state has 16 bits for each coordinate, the first coordinate lowest.
int number_in(Guide::State state, std::size_t coordinate) {
  return static_cast<int>(state[0] >> 16 * coordinate & 0xFFFF);
}
void put_number(Guide::State& state, std::size_t coordinate, std::uint64_t number) {
  state[0] |= number << 16 * coordinate;
}

}  // namespace

ProductGuide::ProductGuide(std::vector<const Coordinate*> coordinates, int move_count,
                           std::vector<Permutation> goals, std::vector<int> later)
    : coordinates_(std::move(coordinates)),
      move_count_(move_count),
      goals_(std::move(goals)),
      later_(std::move(later)) {}

bool ProductGuide::build(int budget) {
  if (!distances_.is_started()) mark_goals();
  return distances_.build(budget, move_count_, [&](std::uint32_t position, auto& neighbors) {
    find_neighbors(state_at(position), neighbors);
  });
}

void ProductGuide::mark_goals() {
  std::uint32_t positions = 1;
  for (const Coordinate* coordinate : coordinates_) positions *= coordinate->count();
  distances_.start(positions);
  std::vector<State> unexplored;
  unexplored.reserve(goals_.size());
  for (const Permutation& goal : goals_)
    unexplored.push_back(certain(state_of(goal), "a coordinate knows its goals"));
  while (!unexplored.empty()) {
    const State state = unexplored.back();
    unexplored.pop_back();
    if (!distances_.add_goal(position_of(state))) continue;
    for (const int move : later_) unexplored.push_back(after(state, move));
  }
}

std::optional<Guide::State> ProductGuide::state_of(const Permutation& stickers) const {
  State state{};
  for (std::size_t i = 0; i < coordinates_.size(); ++i) {
    const auto number = coordinates_[i]->read(stickers);
    if (!number) return std::nullopt;
    put_number(state, i, *number);
  }
  return state;
}

std::optional<Guide::State> ProductGuide::read(const Permutation& stickers) const {
  const auto state = state_of(stickers);
  return state && distance(*state) != DistanceTable::unreached ? state : std::nullopt;
}

Guide::State ProductGuide::state_at(std::uint32_t position) const {
  State state{};
  for (std::size_t i = coordinates_.size(); i-- > 0;) {
    put_number(state, i, position % coordinates_[i]->count());
    position /= coordinates_[i]->count();
  }
  return state;
}

std::uint32_t ProductGuide::position_of(State state) const {
  std::uint32_t position = 0;
  for (std::size_t i = 0; i < coordinates_.size(); ++i)
    position = position * coordinates_[i]->count() + number_in(state, i);
  return position;
}

Guide::State ProductGuide::after(State state, int move) const {
  State moved{};
  for (std::size_t i = 0; i < coordinates_.size(); ++i)
    put_number(moved, i, coordinates_[i]->after(number_in(state, i))[move]);
  return moved;
}

void ProductGuide::find_neighbors(State state, DistanceTable::Neighbors& neighbors) const {
  const int moves = move_count_;
  std::copy_n(coordinates_[0]->after(number_in(state, 0)), moves, neighbors.begin());
  for (std::size_t i = 1; i < coordinates_.size(); ++i) {
    const std::uint16_t* const numbers = coordinates_[i]->after(number_in(state, i));
    const std::uint32_t count = coordinates_[i]->count();
    for (int move = 0; move < moves; ++move)
      neighbors[move] = neighbors[move] * count + numbers[move];
  }
}

void ProductGuide::distances_after(State state, Distances& distances) const {
  DistanceTable::Neighbors neighbors;
  find_neighbors(state, neighbors);
  distances_.look_up(std::span(neighbors).first(move_count_), distances);
}

}  // namespace quarterturn::big
