#pragma once

#include "solve/tables/coordinates.hpp"
#include "solve/tables/move_table.hpp"
#include "solve/tables/turn_set.hpp"

namespace quarterturn {

/// The 2,217,093,120 positions that matter on the way into the domino group.
class Phase1 {
 public:
  static constexpr TurnSet turns = all_turns;
  static constexpr int twist_classes = 168;
  /// A key is the twist's class above 20 bits of slice and flip.
  static constexpr int class_shift = 20;

  struct State {
    std::uint16_t twist = 0;
    std::uint16_t flip = 0;
    std::uint16_t slice = Slice::solved;

    [[nodiscard]] static State of(const PieceCube& cube);
    friend bool operator==(State, State) = default;
  };

  Phase1();

  [[nodiscard]] static State solved() { return {}; }

  [[nodiscard]] State after(State state, int turn) const {
    return {twist_moves_[state.twist][turn], flip_moves_[state.flip][turn],
            slice_moves_[state.slice][turn]};
  }

  [[nodiscard]] Reduced reduced(State state) const { return twists_.of_value[state.twist]; }
  [[nodiscard]] const SymmetryClasses& classes() const { return twists_; }
  [[nodiscard]] const UprightTables& upright() const { return upright_; }

  /// Numbers a state as seen through `view.symmetry()`, which must make its twist a representative.
  [[nodiscard]] std::uint32_t key(State state, Reduced view) const {
    return view.class_number() << class_shift | (slice_images_[state.slice][view.symmetry()] ^
                                                 flip_images_[state.flip][view.symmetry()]);
  }

  /// A state that has this key.
  [[nodiscard]] State state_of(std::uint32_t key) const {
    return {twists_.representatives[key >> class_shift],
            static_cast<std::uint16_t>(key % Flip::count),
            static_cast<std::uint16_t>(key % (1U << class_shift) / Flip::count)};
  }

 private:
  UprightTables upright_;
  MoveTable twist_moves_ = make_move_table<Twist>();
  MoveTable flip_moves_ = make_move_table<Flip>();
  MoveTable slice_moves_ = make_move_table<Slice>();
  SymmetryClasses twists_ = SymmetryClasses::of<Twist>();
  /// A symmetry's effect on the flip depends on the slice, but only by an exclusive or. So the
  /// slice's image carries that correction, and one small table for each replaces a huge joint one.
  std::vector<std::array<std::uint32_t, Symmetry::upright_count>> slice_images_;
  std::vector<std::array<std::uint16_t, Symmetry::upright_count>> flip_images_;
};

}  // namespace quarterturn
