#pragma once

#include "solve/tables/coordinates.hpp"
#include "solve/tables/move_table.hpp"
#include "solve/tables/turn_set.hpp"

namespace quarterturn {

/// The 19,508,428,800 positions of the domino group.
class Phase2 {
 public:
  static constexpr TurnSet turns = domino_turns;

  /// Where all pieces are. It can follow any turn, but only inside the group has it a key.
  struct State {
    Reduced corners;
    std::uint16_t up = 0;
    std::uint16_t down = 0;
    std::uint16_t slice = 0;
  };

  Phase2();

  [[nodiscard]] State state_of(const PieceCube& cube) const;
  [[nodiscard]] State solved() const { return solved_; }
  [[nodiscard]] bool is_solved(State state) const {
    return state.corners.class_number() == solved_.corners.class_number() &&
           state.up == solved_.up && state.down == solved_.down && state.slice == solved_.slice;
  }

  [[nodiscard]] State after(State state, int turn) const {
    const int symmetry = state.corners.symmetry();
    const Reduced moved =
        corner_moves_[state.corners.class_number()][upright_.turns[symmetry][turn]];
    return {Reduced::of(moved.class_number(), upright_.products[symmetry][moved.symmetry()]),
            edge_moves_[state.up][turn], edge_moves_[state.down][turn],
            edge_moves_[state.slice][turn]};
  }

  [[nodiscard]] static Reduced reduced(State state) { return state.corners; }
  [[nodiscard]] const SymmetryClasses& classes() const { return corners_; }
  [[nodiscard]] const UprightTables& upright() const { return upright_; }

  /// Numbers a state as seen through `view.symmetry()`: its corner class, then each edge's slot.
  [[nodiscard]] std::uint64_t key(State state, Reduced view) const {
    const int s = view.symmetry();
    // The symmetries that turn the cube over exchange the two layers' roles.
    const bool is_upside_down = s >= Symmetry::upright_count / 2;
    const std::uint64_t up = layer_images_[is_upside_down ? state.down : state.up][s];
    const std::uint64_t down = layer_images_[is_upside_down ? state.up : state.down][s];
    return static_cast<std::uint64_t>(view.class_number()) << 32 | up << 20 | down << 8 |
           slice_images_[state.slice - first_slice][s];
  }

  /// Numbers the corners and the slice alone: three of the slice's slots fix the fourth.
  static constexpr int slice_keys = 64;
  [[nodiscard]] int corner_key(State state, Reduced view) const {
    return view.class_number() * slice_keys +
           slice_images_[state.slice - first_slice][view.symmetry()] % slice_keys;
  }

 private:
  static constexpr int first_slice = Slice::solved * Quartet::orders;

  UprightTables upright_;
  SymmetryClasses corners_ = SymmetryClasses::of<CornerOrder>();
  State solved_ = state_of(PieceCube());
  std::vector<std::array<Reduced, face_turn_count>> corner_moves_;
  MoveTable edge_moves_;
  /// A layer's four slots under each symmetry, in 3 bits each; the slice's in 2.
  std::vector<std::array<std::uint16_t, Symmetry::upright_count>> layer_images_;
  std::array<std::array<std::uint8_t, Symmetry::upright_count>, Quartet::orders> slice_images_{};
};

}  // namespace quarterturn
