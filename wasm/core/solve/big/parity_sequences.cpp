#include "solve/big/parity_sequences.hpp"

#include <algorithm>

#include "notation/dialect.hpp"
#include "pieces/symmetry.hpp"
#include "solve/big/block_turns.hpp"
#include "solve/big/frame.hpp"

namespace quarterturn::big {
namespace {

constexpr auto known_sequences = std::to_array<std::string_view>({
    // Three wings, or two and two.
    "Rw U R' U' Rw'",
    "Rw' U' R' U R' F R F' Rw",
    "Lw Rw' U' R' U R' F R F' Rw Lw'",
    "Rw2 F2 U2 Rw2 U2 F2 Rw2",
    "Lw F2 Rw2 D2 Rw D2 Lw' F2 Rw2 U2 Rw'",
    // Two wings of one edge.
    "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2",
    "Rw U2 Rw F2 Rw F2 Rw' F2 Lw F2 Lw' U2 Rw U2 Rw' U2 Rw'",
    // Two wings of two edges.
    "Lw' U2 Lw' U2 F2 Lw' F2 Rw U2 Rw' U2 Lw2",
    "Rw2 D2 Rw' D2 Lw D2 Lw' D2 B2 Lw' B2 Rw'",
    "Lw B2 U2 Rw2 U2 Rw B2 Lw2 D2 Lw' D2 B2 Rw2",
    "Rw U2 Rw U2 Rw' F2 Rw' U2 Rw' U2 Rw U2 Rw' U2 Rw2",
    "Rw' U2 Rw U2 Rw' F2 Rw F2 Rw F2 Rw' F2 Rw F2 Rw2",
    // All four wings of two edges.
    "Rw2 B2 Rw' U2 Rw' U2 B2 Rw' B2 Rw B2 Rw' B2 Rw2",
    "Rw U2 Rw2 U2 Rw' U2 Rw U2 Rw' U2 Rw2 U2 Rw",
    "Lw2 D2 Rw' D2 U2 Lw D2 U2 Rw' D2 Lw2",
    "Lw B2 Lw F2 U2 Lw2 F2 Lw F2 Lw U2 B2 F2 Lw'",
    // One edge flipped and two exchanged.
    "Lw2 D2 B2 2R B2 2R' D2 Lw2 F2 Lw D2 2R D2 Lw'",
    "Lw D2 2R' D2 Lw U2 2R2 U2 B2 Lw' D2 2R2 D2 Lw B2 Lw2",
});

/// Takes off those that can be moved to the end.
void drop_last_outer_turns(Moves& moves) {
  for (std::size_t at = moves.size(); at-- > 0;) {
    if (axis_of(moves[at].face) != axis_of(moves.back().face)) return;
    if (moves[at].layers.last == 0) moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

}  // namespace

std::span<const std::string_view> parity_sequences() { return known_sequences; }

std::vector<Layers> wing_layers(int size) {
  std::vector<Layers> all;
  for (int last = 1; last < size / 2; ++last) {
    for (int first = 0; first <= last; ++first) all.push_back(Layers::from(first, last));
  }
  return all;
}

std::vector<Moves> forms_of(std::string_view sequence, Layers layers, int size) {
  Moves moves = certain(parse_moves(sequence, {5, Dialect::standard, {}}),
                        "a known sequence is well written");
  for (Move& move : moves) {
    if (move.layers.last > 0)
      move.layers = Layers::from(std::max(move.layers.first, layers.first), layers.last);
  }
  moves = in_block_turns(moves, size);
  for (int end = 0; end < 2; ++end) {
    drop_last_outer_turns(moves);
    moves = inverse(moves);
  }
  std::vector<Moves> forms;
  for (const Moves& way : {moves, inverse(moves)}) {
    for (int symmetry = 0; symmetry < Symmetry::count; ++symmetry) {
      Moves form = way;
      for (Move& move : form) move = Symmetry::at(symmetry)(move);
      form = plainly(form);
      if (std::ranges::count(forms, form) == 0) forms.push_back(std::move(form));
    }
  }
  return forms;
}

}  // namespace quarterturn::big
