#include "cube/net_effect.hpp"

#include <algorithm>

#include "cube/geometry.hpp"
#include "cube/hold.hpp"
#include "cube/turning.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

int count_moved(const Permutation& effect) {
  int count = 0;
  for (int spot = 0; spot < effect.degree(); ++spot) count += effect.source(spot) == spot ? 0 : 1;
  return count;
}

}  // namespace

Moves closing_rotation(const Permutation& effect, int size) {
  Moves best;
  int fewest = count_moved(effect);
  for (const Hold& hold : Hold().all_holds()) {
    Moves rotation = certain(Hold().rotation_to(hold, size), "a scheme's holds can be reached");
    const int moved = count_moved(effect * effect_of(rotation, size));
    if (moved >= fewest) continue;
    fewest = moved;
    best = std::move(rotation);
  }
  return best;
}

std::vector<std::vector<int>> piece_cycles(std::span<const Move> moves, int size) {
  const Permutation effect = effect_of(moves, size);
  const Permutation places = (effect * effect_of(closing_rotation(effect, size), size)).inverse();
  // Spots are numbered from the top face on.
  const auto slot_of = [&](int spot) { return std::ranges::min(spots_of_piece(size, spot)); };

  std::vector<std::vector<int>> cycles;
  std::vector<bool> is_seen(effect.degree());
  for (int first = 0; first < effect.degree(); ++first) {
    std::vector<int> cycle;
    for (int slot = slot_of(first); !is_seen[slot]; slot = slot_of(places.source(slot))) {
      is_seen[slot] = true;
      cycle.push_back(slot);
    }
    const auto is_center_of_same_face = [&](int spot) {
      return spots_of_piece(size, spot).size() == 1 && face_of(size, spot) == face_of(size, first);
    };
    if (cycle.size() > 1 && !std::ranges::all_of(cycle, is_center_of_same_face))
      cycles.push_back(std::move(cycle));
  }
  return cycles;
}

}  // namespace quarterturn
