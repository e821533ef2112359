#include "cube/opening.hpp"

namespace quarterturn {

Opening random_opening(int length, Random& random) {
  Opening opening;
  Face axis = random.below(2) == 0 ? Face::R : Face::F;
  for (int made = 0; made < length; ++made) {
    const Face face = random.below(2) == 0 ? axis : opposite(axis);
    opening.moves.push_back(Move::turn(face, 1 + random.below(3)));
    axis = axis == Face::R ? Face::F : Face::R;
  }
  for (const Face face : all_faces) {
    if (opening.moves.empty() || face != opening.moves.back().face)
      opening.faces_left.push_back(face);
  }
  return opening;
}

}  // namespace quarterturn
