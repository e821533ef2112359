#include "optimal/near_solved.hpp"

#include <algorithm>
#include <iterator>

namespace quarterturn::optimal {

NearSolved::NearSolved(const H48& h48) : h48_(h48), known_(H48::class_count) {
  for (auto& layer : layers_) layer.resize(H48::class_count);
  bounds_.assign(Position{1} << place_bits, radius + 1);
  const PackedCube solved;
  const H48::Product product{&solved, &solved};
  H48::Key key = 0;
  h48.keys_of({&product, 1}, &key, {});
  const int class_number = h48.reduced(solved.corners).class_number;
  add(class_number, {static_cast<H48::EdgeKey>(key - H48::key(class_number, 0))});
  distance_ = 1;
}

bool NearSolved::build(int budget) {
  while (budget > 0 && !is_built()) {
    std::vector<H48::EdgeKey> keys;
    for_each_beyond(next_class_, distance_ - 1, 1, [&](std::span<const H48::EdgeKey> some) {
      keys.insert(keys.end(), some.begin(), some.end());
    });
    budget -= face_turn_count + static_cast<int>(keys.size());
    add(next_class_, std::move(keys));
    if (++next_class_ < H48::class_count) continue;
    next_class_ = 0;
    if (++distance_ > radius) known_ = {};
  }
  return is_built();
}

void NearSolved::add(int class_number, std::vector<H48::EdgeKey> keys) {
  std::ranges::sort(keys);
  keys.erase(std::ranges::unique(keys).begin(), keys.end());
  std::vector<H48::EdgeKey>& known = known_[class_number];
  std::vector<H48::EdgeKey> fresh;
  std::ranges::set_difference(keys, known, std::back_inserter(fresh));
  const auto middle = known.insert(known.end(), fresh.begin(), fresh.end());
  std::ranges::inplace_merge(known, middle);

  std::vector<PackedPieces>& layer = layers_[distance_][class_number];
  layer.reserve(fresh.size());
  for (const H48::EdgeKey key : fresh) {
    layer.push_back(h48_.edges_with(key));
    const Position place = place_of(H48::key(class_number, key));
    bounds_.set(place, std::min(bounds_[place], distance_));
  }
  largest_layer_ = std::max(largest_layer_, layer.size());
}

double NearSolved::progress() const {
  if (is_built()) return 1;
  return distance_ < radius ? 0 : 1.0 * next_class_ / H48::class_count;
}

std::size_t NearSolved::count(int distance) const {
  std::size_t total = 0;
  for (const auto& edges : layers_[distance]) total += edges.size();
  return total;
}

}  // namespace quarterturn::optimal
