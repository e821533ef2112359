#include "solve/big/guides/split_guide.hpp"

#include <bit>

namespace quarterturn::big {
namespace {

/// A state has each seat's home in five bits: the oriented seats in one word, the rest in the
/// other.
int home_on(Guide::State state, int seat) {
  return static_cast<int>(state[seat / Ring::edges] >> 5 * (seat % Ring::edges) & 31);
}
void put_home(Guide::State& state, int seat, std::uint64_t home) {
  state[seat / Ring::edges] |= home << 5 * (seat % Ring::edges);
}

/// A wing's mark is a bit for its edge, and a thirteenth if its home is not oriented. Over the
/// oriented seats, an exclusive or of the marks leaves the edges that have just one wing there.
std::uint32_t mark_of(int home) {
  return home < Ring::edges ? 1U << home : 1U << (home - Ring::edges) | 1U << Ring::edges;
}

std::uint32_t marks_on(Guide::State state, std::uint32_t seats) {
  std::uint32_t marks = 0;
  for (; seats != 0; seats &= seats - 1) marks ^= mark_of(home_on(state, std::countr_zero(seats)));
  return marks;
}

int distance_of_marks(std::uint32_t marks) {
  const int unsplit_pairs = std::popcount(~marks & Ring::oriented_seats) / 2;
  return unsplit_pairs > 0 || marks == Ring::oriented_seats ? unsplit_pairs : 2;
}

}  // namespace

SplitGuide::SplitGuide(Ring ring, std::span<const Move> moves) : ring_(std::move(ring)) {
  for (const Move move : moves) {
    const Ring::Seats& destinations = destinations_.emplace_back(ring_.destinations(move));
    std::uint32_t& crossing = crossing_.emplace_back();
    for (int seat = 0; seat < Ring::seats; ++seat) {
      if (seat / Ring::edges != destinations[seat] / Ring::edges) crossing |= 1U << seat;
    }
  }
}

std::optional<Guide::State> SplitGuide::read(const Permutation& stickers) const {
  State state{};
  for (int seat = 0; seat < Ring::seats; ++seat) put_home(state, seat, ring_.home(stickers, seat));
  return state;
}

Guide::State SplitGuide::after(State state, int move) const {
  Ring::Seats homes;
  for (int seat = 0; seat < Ring::seats; ++seat)
    homes[destinations_[move][seat]] = home_on(state, seat);
  State moved{};
  for (int seat = 0; seat < Ring::seats; ++seat) put_home(moved, seat, homes[seat]);
  return moved;
}

int SplitGuide::distance(State state) const {
  return distance_of_marks(marks_on(state, Ring::oriented_seats));
}

void SplitGuide::distances_after(State state, Distances& distances) const {
  const std::uint32_t marks = marks_on(state, Ring::oriented_seats);
  const int as_it_is = distance_of_marks(marks);
  for (std::size_t move = 0; move < crossing_.size(); ++move) {
    const std::uint32_t crossing = crossing_[move];
    distances[move] =
        crossing == 0 ? as_it_is : distance_of_marks(marks ^ marks_on(state, crossing));
  }
}

}  // namespace quarterturn::big
