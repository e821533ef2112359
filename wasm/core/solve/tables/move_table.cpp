#include "solve/tables/move_table.hpp"

namespace quarterturn {

UprightTables::UprightTables() {
  for (int s = 0; s < Symmetry::upright_count; ++s) {
    for (int next = 0; next < Symmetry::upright_count; ++next)
      products[s][next] = Symmetry::product(s, next);
    for (int turn = 0; turn < face_turn_count; ++turn) {
      turns[s][turn] = face_turn_number(Symmetry::at(s)(face_turn(turn)));
    }
  }
}

}  // namespace quarterturn
