#include "solve/big/guides/pairing_guide.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "pieces/symmetry.hpp"

namespace quarterturn::big {
namespace {

constexpr int head_seats = 4;
constexpr int head_keys = 12 * 12 * 12 * 12;

template <class Partners>
Guide::State packed(const Partners& partners) {
  Guide::State state{};
  std::memcpy(state.data(), partners.data(), partners.size());
  return state;
}

template <class Partners>
Partners unpacked(Guide::State state) {
  Partners partners;
  std::memcpy(partners.data(), state.data(), partners.size());
  return partners;
}

}  // namespace

PairingGuide::Partners PairingGuide::Action::operator()(const Partners& before) const {
  Partners after;
  for (int seat = 0; seat < Ring::edges; ++seat) after[seat] = partner(before, seat);
  return after;
}

PairingGuide::Action PairingGuide::Action::then(const Action& next) const {
  Action both;
  for (int seat = 0; seat < Ring::edges; ++seat) {
    both.sources[seat] = sources[next.sources[seat]];
    both.destinations[seat] = next.destinations[destinations[seat]];
  }
  return both;
}

/// Sixteen symmetries keep the left-right axis. A mirror exchanges the two rings, and so does a
/// quarter turn about that axis, so those serve that have both or neither.
PairingGuide::Views PairingGuide::find_symmetries() {
  Views found;
  int count = 0;
  for (int number = 0; number < Symmetry::count; ++number) {
    const Symmetry& symmetry = Symmetry::at(number);
    const bool is_mirror = symmetry(Move::turn(Face::U)).amount < 0;
    const bool is_quarter_turn = axis_of(symmetry(Face::U)) != Face::U;
    if (axis_of(symmetry(Face::R)) != Face::R || is_mirror != is_quarter_turn) continue;
    Action& action = found[count++];
    for (int seat = 0; seat < Ring::edges; ++seat) {
      const int image =
          Ring::seat_of(symmetry(Ring::face(seat)), symmetry(Ring::neighbor(seat))) % Ring::edges;
      action.destinations[seat] = image;
      action.sources[image] = seat;
    }
  }
  return found;
}

PairingGuide::PairingGuide(Ring first, Ring second, std::span<const Move> moves)
    : rings_{std::move(first), std::move(second)} {
  for (const Move move : moves) {
    if (move.quarters() == 1) half_turns_ |= MoveSet{2} << moves_.size();
    Action action;
    std::copy_n(rings_[0].destinations(move.inverse()).begin(), Ring::edges,
                action.sources.begin());
    std::copy_n(rings_[1].destinations(move).begin(), Ring::edges, action.destinations.begin());
    Views& views = moves_.emplace_back();
    for (int view = 0; view < symmetries; ++view) views[view] = action.then(standing_[view]);
  }
  sort_heads();
}

void PairingGuide::sort_heads() {
  heads_.resize(head_keys);
  for (int key = 0; key < head_keys; ++key) {
    Partners partners{};
    unsigned seats = 0;
    for (int seat = head_seats - 1, rest = key; seat >= 0; --seat, rest /= Ring::edges) {
      partners[seat] = rest % Ring::edges;
      seats |= 1U << partners[seat];
    }
    if (std::popcount(seats) < head_seats) continue;
    std::array<int, symmetries> images{};
    for (int view = 0; view < symmetries; ++view) {
      for (int seat = 0; seat < head_seats; ++seat)
        images[view] = images[view] * Ring::edges + standing_[view].partner(partners, seat);
    }
    const int representative = std::ranges::min(images);
    if (representative == key) {
      heads_[key].class_number = seats_in_head_.size();
      seats_in_head_.push_back(seats);
    }
    heads_[key].class_number = heads_[representative].class_number;
    for (int view = 0; view < symmetries; ++view) {
      if (images[view] == representative) heads_[key].symmetries |= 1U << view;
    }
  }
}

PairingGuide::Head PairingGuide::head_after(const Partners& partners, const Views& views) const {
  int key = 0;
  for (int seat = 0; seat < head_seats; ++seat)
    key = key * Ring::edges + views[0].partner(partners, seat);
  return heads_[key];
}

/// The last two partners follow from the others, because the arrangement is even.
std::uint32_t PairingGuide::entry_after(const Partners& partners, const Action& view,
                                        Head head) const {
  unsigned free = ~unsigned{seats_in_head_[head.class_number]};
  std::uint32_t entry = head.class_number;
  for (int seat = head_seats; seat < Ring::edges - 2; ++seat) {
    const unsigned partner = 1U << view.partner(partners, seat);
    entry = entry * (Ring::edges - seat) + std::popcount(free & (partner - 1));
    free ^= partner;
  }
  return entry;
}

std::uint32_t PairingGuide::entry_after(const Partners& partners, const Views& views) const {
  const Head head = head_after(partners, views);
  return entry_after(partners, views[std::countr_zero(head.symmetries)], head);
}

/// A head with a symmetry of its own gives one position several entries.
void PairingGuide::mark(const Partners& partners, const Views& views, int distance) {
  const Head head = head_after(partners, views);
  for (unsigned rest = head.symmetries; rest != 0; rest &= rest - 1) {
    const std::uint32_t entry = entry_after(partners, views[std::countr_zero(rest)], head);
    closeness_[entry / 2] |= (radius + 1 - distance) << entry % 2 * 4;
  }
  if (distance < radius) next_layer_.push_back(views[0](partners));
}

bool PairingGuide::build(int budget) {
  if (closeness_.empty()) {
    closeness_.resize(seats_in_head_.size() * entries_per_class / 2);
    Partners joined;
    std::iota(joined.begin(), joined.end(), 0);
    mark(joined, standing_, 0);
  }
  Distances distances;
  for (; budget > 0 && next_ < layer_.size(); ++next_) {
    distances_after(packed(layer_[next_]), first_moves(moves_.size()), distances);
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      if (distances[move] > radius) mark(layer_[next_], moves_[move], depth_);
    }
    budget -= 4 * static_cast<int>(moves_.size());
  }
  if (next_ < layer_.size()) return false;
  layer_ = std::exchange(next_layer_, {});
  next_ = 0;
  return ++depth_ > radius;
}

/// The last layer is nearly all of the work.
double PairingGuide::progress() const {
  return depth_ == radius ? static_cast<double>(next_) / layer_.size() : 0;
}

std::optional<Guide::State> PairingGuide::read(const Permutation& stickers) const {
  constexpr int absent = 0xFF;
  Ring::Seats seat_of_home;
  seat_of_home.fill(absent);
  for (int seat = 0; seat < Ring::edges; ++seat)
    seat_of_home[rings_[1].home(stickers, seat)] = seat;
  Partners partners;
  for (int seat = 0; seat < Ring::edges; ++seat) {
    partners[seat] = seat_of_home[rings_[0].home(stickers, seat)];
    if (partners[seat] == absent) return std::nullopt;
  }
  if (is_odd_arrangement(partners)) return std::nullopt;
  return packed(partners);
}

Guide::State PairingGuide::after(State state, int move) const {
  return packed(moves_[move][0](unpacked<Partners>(state)));
}

int PairingGuide::distance(State state) const {
  return distance_at(entry_after(unpacked<Partners>(state), standing_));
}

void PairingGuide::distances_after(State state, MoveSet moves, Distances& distances) const {
  const auto partners = unpacked<Partners>(state);
  std::array<std::uint32_t, most_moves> entries;
  for (MoveSet rest = moves; rest != 0;) {
    const int move = take_move(rest);
    entries[move] = entry_after(partners, moves_[move]);
  }
  while (moves != 0) {
    const int move = take_move(moves);
    distances[move] = distance_at(entries[move]);
  }
}

/// A block's three turns are numbered in a row and lie a move apart. So where the half turn misses
/// by two, as it mostly does, the quarter turns need no look-up.
MoveSet PairingGuide::leading_within(int reach, State state, MoveSet moves) const {
  if (reach > radius) return moves;
  if (reach == radius) return Guide::leading_within(reach, state, moves);
  Distances distances;
  distances_after(state, moves & half_turns_, distances);
  MoveSet found = 0;
  MoveSet far = 0;
  for (MoveSet rest = moves & half_turns_; rest != 0;) {
    const int move = take_move(rest);
    found |= static_cast<MoveSet>(distances[move] <= reach) << move;
    far |= static_cast<MoveSet>(distances[move] > reach + 1) << move;
  }
  return found | Guide::leading_within(reach, state, moves & ~half_turns_ & ~(far << 1 | far >> 1));
}

}  // namespace quarterturn::big
