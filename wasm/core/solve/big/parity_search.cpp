#include "solve/big/parity_search.hpp"

#include <algorithm>
#include <ranges>

#include "cube/turning.hpp"
#include "solve/big/block_turns.hpp"
#include "solve/big/inset.hpp"
#include "solve/big/parity_sequences.hpp"
#include "solve/search/axis_view.hpp"

namespace quarterturn::big {
namespace {

constexpr int setup_turns = 4;
/// Where all edges are joined, any setup fits any sequence of the right parity.
constexpr int most_fits = 100'000;
constexpr std::size_t most_partials = 200;
constexpr std::size_t most_inner_partials = 12;
/// Few broken bonds are a sign of a short solution. A wholly mixed 3×3×3 counts as so many moves
/// more.
constexpr int moves_for_disorder = 16;

bool are_centers_home(const Permutation& stickers, int size) {
  for (int spot = 0; spot < sticker_count(size); ++spot) {
    if (is_center(size, spot) && face_of(size, stickers.source(spot)) != face_of(size, spot))
      return false;
  }
  return true;
}

}  // namespace

std::optional<Cube> with_centers_home(const Cube& cube) {
  const int size = cube.size();
  for (const Hold& hold : cube.scheme().all_holds()) {
    const auto is_in_place = [&](int spot) {
      return !is_center(size, spot) || cube.color(spot) == hold.color(face_of(size, spot));
    };
    if (std::ranges::all_of(std::views::iota(0, sticker_count(size)), is_in_place))
      return Cube::showing(size, cube.colors(), hold);
  }
  return std::nullopt;
}

ParitySearch::ParitySearch(const Tables& tables, const Cube& cube)
    : tables_(tables),
      cube_(cube),
      bonds_(cube.size()),
      middle_(cube.size(), 0, cube.size() / 2),
      setups_{{{}, setup_turns}} {
  for (int column = cube.size() / 2 - 1; column > 0; --column)
    wings_.emplace_back(cube.size(), 0, column);
}

bool ParitySearch::step(int budget) {
  if (listed_ < parity_sequences().size() * wing_layers(cube_.size()).size()) {
    list_sequences();
    return false;
  }
  while (budget > 0) {
    if ((setups_.empty() || fits_ >= most_fits) && !begin_next_goal()) return true;
    const int fits = try_setup(setups_.front());
    setups_.pop_front();
    fits_ += fits;
    budget -= (1 + fits) * sticker_count(cube_.size());
  }
  return false;
}

void ParitySearch::list_sequences() {
  const int size = cube_.size();
  const auto known = parity_sequences();
  const std::size_t number = listed_++;
  const Layers layers = wing_layers(size)[number / known.size()];
  for (Moves& moves : forms_of(known[number % known.size()], layers, size)) {
    Permutation effect = effect_of(moves, size);
    if (!are_centers_home(effect, size)) invariant_broken("a known sequence keeps the centers");
    std::vector<Sequence>& alike = sequences_[joinings_of(effect.inverse())];
    alike.push_back({std::move(moves), std::move(effect)});
  }
}

bool ParitySearch::begin_next_goal() {
  setups_.clear();
  fits_ = 0;
  if (goal_ == Goal::all_at_once && best_.empty() && wings_.size() > 1) {
    goal_ = Goal::inner_first;
    setups_.push_back({{}, setup_turns});
  } else if (goal_ == Goal::inner_first) {
    goal_ = Goal::outer_next;
    for (auto& [promise, moves] : std::exchange(best_, {}))
      setups_.push_back({std::move(moves), setup_turns - 1});
  }
  return !setups_.empty();
}

int ParitySearch::try_setup(const Setup& setup) {
  if (setup.turns_left > 0) {
    for (int number = 0; number < face_turn_count; ++number) {
      const Move turn = face_turn(number);
      if (!setup.moves.empty() && setup.moves.back().layers.last == 0 &&
          !may_follow(setup.moves.back(), turn))
        continue;
      setups_.push_back({setup.moves, setup.turns_left - 1});
      setups_.back().moves.push_back(turn);
    }
  }
  Permutation stickers = cube_.stickers();
  for (const Move move : setup.moves) turn(stickers, cube_.size(), move);
  Joinings wanted = joinings_of(stickers);
  if (goal_ == Goal::inner_first) wanted[1] = Joining();
  const auto is_wanted = [&](const Joinings& joinings) {
    return goal_ == Goal::inner_first ? joinings[0] == wanted[0] : joinings == wanted;
  };
  int fits = 0;
  for (auto at = sequences_.lower_bound(wanted); at != sequences_.end() && is_wanted(at->first);
       ++at) {
    for (const Sequence& sequence : at->second)
      consider(setup.moves, sequence, stickers * sequence.effect);
    fits += static_cast<int>(at->second.size());
  }
  return fits;
}

void ParitySearch::consider(const Moves& setup, const Sequence& sequence,
                            const Permutation& stickers) {
  const PieceCube rest = rest_of(stickers);
  if (!rest.is_solvable()) return;
  const int size = cube_.size();
  const std::size_t places = goal_ == Goal::inner_first ? most_inner_partials : most_partials;
  // In sixteenths of a move.
  int promise =
      16 * (static_cast<int>(setup.size() + sequence.moves.size()) + fewest_moves_for(rest));
  if (best_.size() == places && promise > best_.rbegin()->first.first) return;
  const Look look = look_of({size, stickers, cube_.scheme()});
  promise +=
      16 * moves_for_disorder * bonds_.disorder_of(look).total / (6 * bonds_.of_broken_cut());

  Moves moves = setup;
  append(moves, sequence.moves);
  best_.try_emplace({promise, fingerprint_of(look, size)}, std::move(moves));
  if (best_.size() > places) best_.erase(std::prev(best_.end()));
}

ParitySearch::Joinings ParitySearch::joinings_of(const Permutation& stickers) const {
  Ring::Seats seat_of_home{};
  for (int seat = 0; seat < Ring::seats; ++seat) seat_of_home[middle_.home(stickers, seat)] = seat;
  Joinings joinings{};
  for (std::size_t ring = 0; ring < wings_.size(); ++ring) {
    for (int seat = 0; seat < Ring::seats; ++seat)
      joinings[ring].first[seat] = seat_of_home[wings_[ring].home(stickers, seat)];
    joinings[ring].second = wings_[ring].is_odd(stickers);
  }
  return joinings;
}

PieceCube ParitySearch::rest_of(const Permutation& stickers) const {
  const int size = cube_.size();
  const auto line = [&](int third) { return third == 2 ? size - 1 : third * (size / 2); };
  PieceCube rest;
  for (const PieceKind kind : piece_kinds) {
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      std::array<Face, 3> faces{};
      std::size_t count = 0;
      for (const int spot : slot_spots(kind, slot)) {
        const int big_spot = (spot / 9 * size + line(spot / 3 % 3)) * size + line(spot % 3);
        faces[count++] = face_of(size, stickers.source(big_spot));
      }
      rest.pieces(kind)[slot] =
          certain(identify(std::span(faces).first(count)), "edges are joined");
    }
  }
  return rest;
}

/// As far as the way into the domino group on each axis tells.
int ParitySearch::fewest_moves_for(const PieceCube& rest) const {
  int moves = 0;
  for (const Face axis : {Face::U, Face::R, Face::F}) {
    const auto state = Phase1::State::of(Symmetry::at(symmetry_to_vertical(axis))(rest));
    while (!tables_.near1.may_be_within(state, moves)) ++moves;
  }
  return moves;
}

std::vector<PartialSolution> ParitySearch::partials() const {
  std::vector<PartialSolution> all;
  all.reserve(best_.size());
  for (const auto& [promise, moves] : best_)
    all.push_back({cube_.apply(moves).stickers(), {}, moves, {}});
  return all;
}

}  // namespace quarterturn::big
