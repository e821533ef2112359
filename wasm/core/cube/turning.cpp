#include "cube/turning.hpp"

#include "cube/geometry.hpp"
#include "cube/hold.hpp"
#include "support/invariant.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

using Cycle = std::array<Permutation::Point, 4>;

/// The stickers' 4-cycles for a clockwise quarter turn of each layer, by axis and depth.
using LayerCycles = std::array<std::array<std::vector<Cycle>, limits::max_size>, 3>;

LayerCycles trace_cycles(int size) {
  LayerCycles cycles;
  for (const Face axis : {Face::U, Face::R, Face::F}) {
    for (int start = 0; start < sticker_count(size); ++start) {
      Spot spot = spot_at(size, start);
      Cycle cycle{static_cast<Permutation::Point>(start)};
      bool starts_at_lowest = true;
      for (int i = 1; i < 4 && starts_at_lowest; ++i) {
        spot = {turned(spot.piece, axis), turned(spot.face, axis)};
        cycle[i] = number_of(size, spot);
        starts_at_lowest = cycle[i] > start;
      }
      if (starts_at_lowest) cycles[index(axis)][depth_of(size, spot.piece, axis)].push_back(cycle);
    }
  }
  return cycles;
}

const LayerCycles& cycles_of(int size) {
  static const auto by_size = [] {
    std::array<LayerCycles, limits::max_size + 1> all;
    for (int n = limits::min_size; n <= limits::max_size; ++n) all[n] = trace_cycles(n);
    return all;
  }();
  return by_size[size];
}

}  // namespace

void turn(Permutation& stickers, int size, Move move) {
  const Move along = move.seen_from(axis_of(move.face), size);
  const auto& by_depth = cycles_of(size)[index(along.face)];
  const int quarters = along.quarters();
  for (int depth = along.layers.first; depth <= along.layers.last; ++depth) {
    for (const Cycle& cycle : by_depth[depth]) stickers.cycle(cycle, quarters);
  }
}

Permutation effect_of(std::span<const Move> moves, int size) {
  Permutation stickers(sticker_count(size));
  for (const Move move : moves) turn(stickers, size, move);
  return stickers;
}

std::vector<Permutation> all_rotations(int size) {
  std::vector<Permutation> rotations;
  for (const Hold& hold : Hold().all_holds()) {
    const auto moves = Hold().rotation_to(hold, size);
    rotations.push_back(effect_of(certain(moves, "a scheme's holds can be reached"), size));
  }
  return rotations;
}

}  // namespace quarterturn
