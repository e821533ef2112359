#include "solve/tables/coordinates.hpp"

#include <bit>

namespace quarterturn {
namespace {

template <int Sides>
int orientations_of(std::span<const Piece> pieces) {
  int value = 0;
  for (const Piece piece : pieces.first(pieces.size() - 1))
    value = value * Sides + piece.orientation;
  return value;
}

template <int Sides>
void orient(std::span<Piece> pieces, int value) {
  int sum = 0;
  for (int slot = static_cast<int>(pieces.size()) - 2; slot >= 0; --slot, value /= Sides) {
    pieces[slot].orientation = value % Sides;
    sum += value % Sides;
  }
  pieces.back().orientation = (Sides - sum % Sides) % Sides;
}

/// The permutation of 0 to Count - 1 with this rank in lexicographic order.
template <int Count>
std::array<std::uint8_t, Count> unrank(int rank) {
  std::array<std::uint8_t, Count> items{};
  for (int i = Count - 1; i >= 0; rank /= Count - i, --i) {
    items[i] = rank % (Count - i);
    for (int later = i + 1; later < Count; ++later)
      items[later] += items[later] >= items[i] ? 1 : 0;
  }
  return items;
}

/// The sets of four slots as bit masks, in rising order, and the way back.
struct Choices {
  std::array<std::uint16_t, Slice::count> masks{};
  std::array<std::uint16_t, 1 << 12> numbers{};
};

const Choices& choices() {
  static const Choices all = [] {
    Choices found;
    int count = 0;
    for (unsigned mask = 0; mask < found.numbers.size(); ++mask) {
      if (std::popcount(mask) != 4) continue;
      found.numbers[mask] = count;
      found.masks[count++] = mask;
    }
    return found;
  }();
  return all;
}

}  // namespace

int Twist::of(const PieceCube& cube) { return orientations_of<3>(cube.corners); }

int Twist::of_image(const PieceCube& cube, const Symmetry& symmetry) {
  PieceCube image;
  symmetry.map(PieceKind::corner, cube.corners, image.corners);
  return of(image);
}

PieceCube Twist::example(int value) {
  PieceCube cube;
  orient<3>(cube.corners, value);
  return cube;
}

int Flip::of(const PieceCube& cube) { return orientations_of<2>(cube.edges); }

PieceCube Flip::example(int value) {
  PieceCube cube;
  orient<2>(cube.edges, value);
  return cube;
}

int CornerOrder::of(const PieceCube& cube) {
  int rank = 0;
  unsigned unused = 0xFF;
  for (int slot = 0; slot < 7; ++slot) {
    const unsigned bit = 1U << cube.corners[slot].id;
    rank = rank * (8 - slot) + std::popcount(unused & (bit - 1));
    unused ^= bit;
  }
  return rank;
}

/// Leaves the twists out: they are most of the work of a whole image, and this runs at start-up.
int CornerOrder::of_image(const PieceCube& cube, const Symmetry& symmetry) {
  PieceCube image;
  for (int slot = 0; slot < 8; ++slot) {
    image.corners[symmetry.slot(PieceKind::corner, slot)].id =
        symmetry.slot(PieceKind::corner, cube.corners[slot].id);
  }
  return of(image);
}

PieceCube CornerOrder::example(int value) {
  PieceCube cube;
  const auto ids = unrank<8>(value);
  for (int slot = 0; slot < 8; ++slot) cube.corners[slot].id = ids[slot];
  return cube;
}

int Quartet::of(const Slots& slots) {
  const auto [a, b, c, d] = slots;
  const auto above = [](int x, int y) { return x > y ? 1 : 0; };
  const int order =
      6 * (above(a, b) + above(a, c) + above(a, d)) + 2 * (above(b, c) + above(b, d)) + above(c, d);
  return choices().numbers[1U << a | 1U << b | 1U << c | 1U << d] * orders + order;
}

int Quartet::of(const PieceCube& cube, Layer layer) {
  std::array<std::uint8_t, 12> slot_of{};
  for (int slot = 0; slot < 12; ++slot) slot_of[cube.edges[slot].id] = slot;
  return of({slot_of[layer], slot_of[layer + 1], slot_of[layer + 2], slot_of[layer + 3]});
}

Quartet::Slots Quartet::slots(int value) {
  Slots rising{};
  unsigned mask = choices().masks[value / orders];
  for (auto& slot : rising) {
    slot = std::countr_zero(mask);
    mask &= mask - 1;
  }
  Slots result = unrank<4>(value % orders);
  for (auto& slot : result) slot = rising[slot];
  return result;
}

PieceCube Slice::example(int value) {
  PieceCube cube;
  int next_in_slice = Quartet::slice;
  int next_other = 0;
  for (int slot = 0; slot < 12; ++slot) {
    cube.edges[slot].id =
        (choices().masks[value] >> slot & 1) != 0 ? next_in_slice++ : next_other++;
  }
  return cube;
}

}  // namespace quarterturn
