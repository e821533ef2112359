#include "optimal/cube_perimeter.hpp"

namespace quarterturn::optimal {

bool CubePerimeter::build(int budget) {
  if (halves_.empty()) {
    // Ten bits for each of the 8.2 million cubes.
    filter_ = KeyFilter(1'300'000);
    list_halves();
  }
  std::vector<std::uint64_t> keys;
  for (; budget > 0 && next_half_ < halves_.size(); ++next_half_) {
    const Half& first = halves_[next_half_];
    keys = {key_of(first.cube)};
    for (std::size_t i = 1; i < halves_.size() && first.length == radius / 2; ++i) {
      if ((first.next_turns & halves_[i].first_turn) == 0) continue;
      PackedCube cube;
      h48_.multiply(first.cube, halves_[i].cube, cube);
      keys.push_back(key_of(cube));
    }
    for (const std::uint64_t key : keys) filter_.add(key);
    budget -= static_cast<int>(keys.size());
  }
  is_built_ = next_half_ == halves_.size();
  return is_built_;
}

void CubePerimeter::list_halves() {
  halves_.emplace_back();
  for (std::size_t i = 0; halves_[i].length < radius / 2; ++i) {
    const Half shorter = halves_[i];
    for (TurnSet rest = shorter.next_turns; rest != 0;) {
      const int turn = take_lowest(rest);
      Half half{
          {}, shorter.length + 1, i == 0 ? 1U << turn : shorter.first_turn, turns_after(turn)};
      h48_.multiply(shorter.cube, h48_.turn(turn), half.cube);
      halves_.push_back(half);
    }
  }
}

}  // namespace quarterturn::optimal
