#include "group/reassembly.hpp"

#include <algorithm>

#include "pieces/slots.hpp"
#include "support/english.hpp"

namespace quarterturn {
namespace {

/// The spots of the slot that has this one, from its reference spot on; none for a center.
std::span<const int> slot_around(int size, int spot) {
  for (const PieceKind kind : kinds_of(size)) {
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      if (std::ranges::count(slot_spots(kind, slot, size), spot) != 0)
        return slot_spots(kind, slot, size);
    }
  }
  return {};
}

}  // namespace

Cube turn_in_place(const Cube& cube, int spot) {
  Permutation change(sticker_count(cube.size()));
  const auto spots = slot_around(cube.size(), spot);
  for (const int other : spots) change.exchange(spots.front(), other);
  return cube.apply(change);
}

Result<Cube> exchange_pieces(const Cube& cube, int a, int b) {
  const auto first = slot_around(cube.size(), a);
  const auto second = slot_around(cube.size(), b);
  if (first.empty() || first.size() != second.size() || first[0] == second[0]) {
    return fail(ErrorCode::bad_argument, {messages::bad_exchange});
  }
  Permutation change(sticker_count(cube.size()));
  for (std::size_t side = 0; side < first.size(); ++side)
    change.exchange(first[side], second[side]);
  return cube.apply(change);
}

}  // namespace quarterturn
