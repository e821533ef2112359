#include "scan/arrangement.hpp"

#include "cube/cube.hpp"

namespace quarterturn {

int cell_before_turns(int size, int cell, int turns) {
  for (int turn = 0; turn < turns; ++turn) cell = (size - 1 - cell % size) * size + cell / size;
  return cell;
}

std::vector<int> sources_of_spots(int size, const Arrangement& arrangement) {
  const int area = size * size;
  std::vector<int> sources;
  sources.reserve(sticker_count(size));
  for (const auto [picture, turns] : arrangement) {
    for (int cell = 0; cell < area; ++cell)
      sources.push_back(picture * area + cell_before_turns(size, cell, turns));
  }
  return sources;
}

std::vector<Arrangement> in_every_hold(const Arrangement& arrangement) {
  // On any size, the cell that comes to a face's top left tells its picture and its turns.
  constexpr int size = 3;
  constexpr int area = size * size;
  const std::vector<int> sources = sources_of_spots(size, arrangement);
  std::vector<Arrangement> all;
  for (const Hold& hold : Hold().all_holds()) {
    const Cube rotated = Cube(size).held_as(hold);
    Arrangement& held = all.emplace_back();
    for (int face = 0; face < 6; ++face) {
      const int top_left = sources[rotated.stickers().source(face * area)];
      held[face].picture = top_left / area;
      while (cell_before_turns(size, 0, held[face].turns) != top_left % area) ++held[face].turns;
    }
  }
  return all;
}

}  // namespace quarterturn
