#pragma once

#include "cube/cube.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {

/// How a cube that is rotated in thought lies against the real one, which is never rotated.
class Frame {
 public:
  void rotate(Move rotation) { hold_ = hold_.rotated(rotation); }

  /// The real turn for one that is made in thought.
  [[nodiscard]] Move real(Move move) const {
    move.face = Hold().side(hold_.color(move.face));
    return move;
  }

  /// For a turn of an outer block, the real turn of all the other layers: Lw for Rw on a 4×4×4.
  /// That leaves the same cube, differently held, and the frame keeps track.
  [[nodiscard]] Move real_from_other_side(Move move, int size) {
    const Layers others = Layers::from(0, size - 2 - move.layers.last);
    const Move made = real(Move::turn(opposite(move.face), move.amount, others));
    rotate(move);
    return made;
  }

  /// How the cube in thought is held, if the real one is held in the Western scheme.
  [[nodiscard]] const Hold& hold() const { return hold_; }

 private:
  Hold hold_;
};

/// Takes the direction off half turns, which an inverse gives them: R2, not R2'.
[[nodiscard]] inline Moves plainly(Moves moves) {
  for (Move& move : moves) move = Move::turn(move.face, move.quarters(), move.layers);
  return moves;
}

/// Which color faces each side, also on an even cube.
[[nodiscard]] inline Hold hold_of_solved(const Cube& solved) {
  std::array<Color, 6> colors{};
  for (const Face face : all_faces)
    colors[index(face)] = solved.color(center_spot(solved.size(), face));
  return certain(Hold::from_colors(colors), "a solved cube shows six colors");
}

}  // namespace quarterturn::big
