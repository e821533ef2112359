#include "solve/tables/phase2.hpp"

namespace quarterturn {
namespace {

MoveTable make_quartet_moves() {
  std::array<PieceCube, face_turn_count> destinations;
  for (int turn = 0; turn < face_turn_count; ++turn)
    destinations[turn] = face_turn_effect(turn).inverse();
  return make_move_table(Quartet::count, [&](int value) {
    return [&destinations, slots = Quartet::slots(value)](int turn) {
      const auto& to = destinations[turn].edges;
      return Quartet::of({to[slots[0]].id, to[slots[1]].id, to[slots[2]].id, to[slots[3]].id});
    };
  });
}

/// The slots of a layer's edges under a symmetry, `bits` to each.
int packed_image(const Quartet::Slots& slots, Quartet::Layer layer, const Symmetry& symmetry,
                 int bits) {
  int packed = 0;
  for (int i = 0; i < 4; ++i) {
    const int edge = symmetry.slot(PieceKind::edge, layer + i);
    packed |= (symmetry.slot(PieceKind::edge, slots[i]) & ((1 << bits) - 1)) << bits * (edge % 4);
  }
  return packed;
}

}  // namespace

Phase2::Phase2()
    : corner_moves_(corners_.count()),
      edge_moves_(make_quartet_moves()),
      layer_images_(Quartet::outside_slice_count) {
  for (int number = 0; number < corners_.count(); ++number) {
    const PieceCube cube = CornerOrder::example(corners_.representatives[number]);
    for (int turn = 0; turn < face_turn_count; ++turn) {
      const auto& sources = face_turn_effect(turn).corners;
      PieceCube moved;
      for (int slot = 0; slot < 8; ++slot) moved.corners[slot] = cube.corners[sources[slot].id];
      corner_moves_[number][turn] = corners_.of_value[CornerOrder::of(moved)];
    }
  }
  for (int value = 0; value < Quartet::outside_slice_count; ++value) {
    const Quartet::Slots slots = Quartet::slots(value);
    for (int s = 0; s < Symmetry::upright_count; ++s) {
      layer_images_[value][s] = packed_image(slots, Quartet::up, Symmetry::at(s), 3);
    }
  }
  for (int order = 0; order < Quartet::orders; ++order) {
    for (int s = 0; s < Symmetry::upright_count; ++s) {
      slice_images_[order][s] =
          packed_image(Quartet::slots(first_slice + order), Quartet::slice, Symmetry::at(s), 2);
    }
  }
}

Phase2::State Phase2::state_of(const PieceCube& cube) const {
  const auto quartet = [&](Quartet::Layer layer) {
    return static_cast<std::uint16_t>(Quartet::of(cube, layer));
  };
  return {corners_.of_value[CornerOrder::of(cube)], quartet(Quartet::up), quartet(Quartet::down),
          quartet(Quartet::slice)};
}

}  // namespace quarterturn
