#include "solve/big/nearby.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "cube/turning.hpp"
#include "solve/big/block_turns.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {
namespace {

/// A cube's colors, a letter for each spot.
using Letters = std::string;

Cube held_like(const Cube& target, const Cube& cube) {
  const int size = cube.size();
  const Vector corner = Vector{1, 1, 1} * (1 - size);
  for (const Hold& hold : target.hold().all_holds()) {
    Cube held = target.held_as(hold);
    const auto agrees = [&](Face face) {
      const int spot = number_of(size, {corner, face});
      return held.color(spot) == cube.color(spot);
    };
    if (agrees(Face::D) && agrees(Face::B) && agrees(Face::L)) return held;
  }
  invariant_broken("a target has the cube's corners");
}

/// All that is within half the distance, each with a shortest way there.
std::unordered_map<Letters, Moves> surroundings(const Cube& cube, std::span<const Move> turns,
                                                std::span<const Permutation> effects) {
  Letters start;
  for (const Color color : cube.colors()) start += letter(color);
  std::unordered_map<Letters, Moves> found{{start, {}}};
  std::vector<Letters> layer{start};
  for (int depth = 0; depth < nearby_turns / 2; ++depth) {
    for (const Letters& look : std::exchange(layer, {})) {
      for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        Letters next = look;
        for (int spot = 0; spot < std::ssize(look); ++spot)
          next[spot] = look[effects[turn].source(spot)];
        Moves partial = found.at(look);
        partial.push_back(turns[turn]);
        if (found.try_emplace(next, std::move(partial)).second) layer.push_back(std::move(next));
      }
    }
  }
  return found;
}

}  // namespace

std::optional<Moves> solve_if_nearby(const Cube& cube, const Cube& target) {
  const Moves turns = turns_beside_corner(cube.size());
  std::vector<Permutation> effects;
  for (const Move& turn : turns) effects.push_back(effect_of(std::span(&turn, 1), cube.size()));
  const auto around_target = surroundings(held_like(target, cube), turns, effects);

  std::vector<Moves> solutions;
  for (auto [look, partial] : surroundings(cube, turns, effects)) {
    const auto met = around_target.find(look);
    if (met == around_target.end()) continue;
    append(partial, inverse(met->second));
    solutions.push_back(in_block_turns(partial, cube.size()));
  }
  if (solutions.empty()) return std::nullopt;
  // Fewest turns, then fewest layers; and beyond that the same choice with every standard library.
  return std::ranges::min(solutions, {}, [](const Moves& moves) {
    int layers = 0;
    std::vector<int> spelling;
    for (const Move move : moves) {
      layers += move.layers.last;
      spelling.insert(spelling.end(), {index(move.face), move.layers.last, move.quarters()});
    }
    return std::tuple(moves.size(), layers, spelling);
  });
}

}  // namespace quarterturn::big
