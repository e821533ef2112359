#include "slips/slip.hpp"

#include <array>

#include "cube/hold.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

void add_wrong_amounts(std::vector<Slip>& slips, Move move) {
  const auto add = [&](SlipKind kind, int amount) {
    slips.push_back({kind, {Move::turn(move.face, amount, move.layers)}});
  };
  if (move.quarters() == 2) {
    add(SlipKind::amount, 1);
    add(SlipKind::amount, -1);
  } else {
    add(SlipKind::direction, -move.amount);
    add(SlipKind::amount, 2);
  }
}

void add_wrong_faces(std::vector<Slip>& slips, Move move) {
  for (const Face face : all_faces) {
    if (face != move.face)
      slips.push_back({SlipKind::face, {Move::turn(face, move.amount, move.layers)}});
  }
  // The opposite face turned the same way in space, which for it is the other direction.
  if (move.quarters() != 2)
    slips.push_back({SlipKind::face, {Move::turn(opposite(move.face), -move.amount, move.layers)}});
}

void add_wrong_layers(std::vector<Slip>& slips, Move move, int size) {
  const auto add = [&](Layers layers) {
    if (layers == move.layers) return;
    const Move wrong = Move::turn(move.face, move.amount, layers);
    slips.push_back({SlipKind::layers, {wrong}});
    // Whoever goes by the centers' colors holds the cube as before, once they have moved.
    if (Hold().after(wrong, size) != Hold().after(move, size))
      slips.push_back({SlipKind::layers, {wrong, Move::rotation(size, move.face, -move.amount)}});
  };
  for (int depth = 0; depth + 1 < size; ++depth) {
    add(Layers::from(0, depth));
    if (depth > 0) add(Layers::from(depth, depth));
  }
}

/// The cube stays in the wrong hold for all later steps.
void add_wrong_holds(std::vector<Slip>& slips, Move move, int size) {
  for (const Hold& hold : Hold().all_holds()) {
    if (hold == Hold()) continue;
    Moves moves = certain(Hold().rotation_to(hold, size), "a scheme's holds can be reached");
    moves.push_back(move);
    slips.push_back({SlipKind::hold, std::move(moves)});
  }
}

}  // namespace

std::string_view name(SlipKind kind) {
  constexpr std::array<std::string_view, 7> names{"direction", "amount", "skipped", "repeated",
                                                  "face",      "layers", "hold"};
  return names[static_cast<int>(kind)];
}

std::vector<Slip> likely_slips(Move move, int size) {
  std::vector<Slip> slips;
  add_wrong_amounts(slips, move);
  slips.push_back({SlipKind::skipped, {}});
  slips.push_back({SlipKind::repeated, {move, move}});
  add_wrong_faces(slips, move);
  if (!move.is_rotation(size)) add_wrong_layers(slips, move, size);
  add_wrong_holds(slips, move, size);
  return slips;
}

}  // namespace quarterturn
