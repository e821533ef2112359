#pragma once

#include <bit>
#include <vector>

#include "pieces/symmetry.hpp"

namespace quarterturn {

/// A coordinate's value after each face turn.
using MoveRow = std::array<std::uint16_t, face_turn_count>;
using MoveTable = std::vector<MoveRow>;

/// Fills a table from `quarter(value)(turn)`, which is asked about clockwise turns only.
[[nodiscard]] MoveTable make_move_table(int count, auto quarter) {
  MoveTable table(count);
  for (int value = 0; value < count; ++value) {
    const auto turn = quarter(value);
    for (int first = 0; first < face_turn_count; first += 3) table[value][first] = turn(first);
  }
  for (MoveRow& row : table) {
    for (int first = 0; first < face_turn_count; first += 3) {
      row[first + 1] = table[row[first]][first];
      row[first + 2] = table[row[first + 1]][first];
    }
  }
  return table;
}

template <class Coordinate>
[[nodiscard]] MoveTable make_move_table() {
  return make_move_table(Coordinate::count, [](int value) {
    return [cube = Coordinate::example(value)](int turn) {
      return Coordinate::of(cube * face_turn_effect(turn));
    };
  });
}

/// A value as its class under the 16 upright symmetries, and the symmetry that takes it to that
/// class's representative.
struct Reduced {
  std::uint16_t packed = 0;

  [[nodiscard]] static constexpr Reduced of(int class_number, int symmetry) {
    return {static_cast<std::uint16_t>(class_number << 4 | symmetry)};
  }
  [[nodiscard]] constexpr int class_number() const { return packed >> 4; }
  [[nodiscard]] constexpr int symmetry() const { return packed & 15; }
};

/// A corner coordinate, sorted into classes of values that the upright symmetries make equal.
struct SymmetryClasses {
  std::vector<Reduced> of_value;
  std::vector<std::uint16_t> representatives;
  /// For each class, a bit for each symmetry that leaves its representative as it is.
  std::vector<std::uint16_t> stabilizers;

  template <class Coordinate>
  [[nodiscard]] static SymmetryClasses of() {
    constexpr Reduced unseen{0xFFFF};
    std::array<int, Symmetry::upright_count> inverses{};
    for (int s = 0; s < Symmetry::upright_count; ++s) inverses[s] = Symmetry::inverse(s);
    SymmetryClasses classes{std::vector(Coordinate::count, unseen), {}, {}};
    for (int value = 0; value < Coordinate::count; ++value) {
      if (classes.of_value[value].packed != unseen.packed) continue;
      const PieceCube cube = Coordinate::example(value);
      unsigned stabilizer = 0;
      for (int s = Symmetry::upright_count - 1; s >= 0; --s) {
        const int twin = Coordinate::of_image(cube, Symmetry::at(s));
        classes.of_value[twin] = Reduced::of(classes.count(), inverses[s]);
        if (twin == value) stabilizer |= 1U << s;
      }
      classes.representatives.push_back(value);
      classes.stabilizers.push_back(stabilizer);
    }
    return classes;
  }

  [[nodiscard]] int count() const { return static_cast<int>(representatives.size()); }
};

/// Symmetry::product for the upright symmetries, and their images of the face turns.
struct UprightTables {
  UprightTables();

  std::array<std::array<std::uint8_t, Symmetry::upright_count>, Symmetry::upright_count> products{};
  std::array<std::array<std::uint8_t, face_turn_count>, Symmetry::upright_count> turns{};
};

/// Where the corners are symmetric, a position has a key for each of their symmetries. A table
/// must be told all of them, and can then be asked about any.
template <class Phase>
void for_each_view(const Phase& phase, typename Phase::State state, auto visit) {
  const Reduced view = phase.reduced(state);
  visit(view);
  for (unsigned rest = phase.classes().stabilizers[view.class_number()] & ~1U; rest != 0;
       rest &= rest - 1) {
    const int symmetry = phase.upright().products[view.symmetry()][std::countr_zero(rest)];
    visit(Reduced::of(view.class_number(), symmetry));
  }
}

template <class Phase>
void for_each_key(const Phase& phase, typename Phase::State state, auto visit) {
  for_each_view(phase, state, [&](Reduced view) { visit(phase.key(state, view)); });
}

}  // namespace quarterturn
