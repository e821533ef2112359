#include "solve/big/phase_search.hpp"

#include "cube/turning.hpp"

namespace quarterturn::big {
namespace {

/// Any order would do, as long as it is always the same.
bool may_follow(Move first, Move second) {
  return axis_of(first.face) != axis_of(second.face) ||
         std::pair(first.face, first.layers.last) < std::pair(second.face, second.layers.last);
}

}  // namespace

PhaseSearch::PhaseSearch(int size, const Phase& phase, std::span<const Way> ways, Breadth breadth)
    : size_(size),
      phase_(phase),
      breadth_(breadth),
      guide_count_(phase.advice.size()),
      ways_(ways) {
  const Moves& moves = phase.moves;
  for (std::size_t second = 0; second < moves.size(); ++second) {
    const MoveSet bit = MoveSet{1} << second;
    followers_[no_move] |= bit;
    for (std::size_t first = 0; first < moves.size(); ++first)
      followers_[first] |= may_follow(moves[first], moves[second]) ? bit : 0;
  }
}

int PhaseSearch::depth_of_start(std::uint32_t start) const {
  return static_cast<int>(ways_[start / phase_.variants.size()].moves.size() -
                          ways_.front().moves.size());
}

Permutation PhaseSearch::stickers_of(std::uint32_t start) const {
  const Variant& variant = phase_.variants[start % phase_.variants.size()];
  Permutation stickers = variant.renaming * ways_[start / phase_.variants.size()].stickers;
  for (const Move rotation : variant.rotation) turn(stickers, size_, rotation);
  return stickers;
}

bool PhaseSearch::read(std::uint32_t start, std::span<Guide::State> states) const {
  const Permutation stickers = stickers_of(start);
  for (std::size_t guide = 0; guide < guide_count_; ++guide) {
    const auto state = phase_.advice[guide].guide->read(stickers);
    if (!state) return false;
    states[guide] = *state;
  }
  return true;
}

Way PhaseSearch::extend(std::uint32_t start, std::span<const std::uint8_t> path) const {
  Way way = ways_[start / phase_.variants.size()];
  way.stickers = stickers_of(start);
  for (const Move rotation : phase_.variants[start % phase_.variants.size()].rotation)
    way.frame.rotate(rotation);
  for (const int move : path) {
    turn(way.stickers, size_, phase_.moves[move]);
    way.moves.push_back(way.frame.real(phase_.moves[move]));
  }
  way.phase_ends.push_back(static_cast<int>(way.moves.size()));
  return way;
}

}  // namespace quarterturn::big
