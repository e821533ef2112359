#include "solve/tables/phase1_distances.hpp"

namespace quarterturn {
namespace {

// While the search spreads, a mark says how it is getting on. When it is over, the same three
// marks stand for the distances 10, 9, and 8 or less.
constexpr std::uint64_t frontier = 1;
constexpr std::uint64_t fresh = 2;
constexpr std::uint64_t done = 3;

constexpr std::uint64_t low_bits = 0x5555'5555'5555'5555;

/// The low bit of each pair that holds `mark`.
constexpr std::uint64_t pairs_with(std::uint64_t word, std::uint64_t mark) {
  const std::uint64_t difference = word ^ low_bits * mark;
  return ~(difference | difference >> 1) & low_bits;
}

}  // namespace

bool Phase1Distances::build(int budget) {
  if (distance_ == 1 && next_word_ == 0) add_mark(key_of(Phase1::solved()), frontier);
  while (budget > 0 && !is_built()) {
    // The last layer is over half of all positions, so it is quicker to ask each that is left.
    budget -= 1 + (distance_ < farthest ? spread_from(next_word_) : gather_into(next_word_));
    if (++next_word_ == words_.size()) end_layer();
  }
  return is_built();
}

int Phase1Distances::spread_from(std::uint32_t word) {
  int visited = 0;
  for (std::uint64_t found = pairs_with(words_[word], frontier); found != 0; found &= found - 1) {
    const Phase1::State state = phase_.state_of(word * per_word + std::countr_zero(found) / 2);
    for (int turn = 0; turn < face_turn_count; ++turn, ++visited) {
      for_each_key(phase_, phase_.after(state, turn), [this](std::uint32_t key) {
        if (mark_of(key) == 0) add_mark(key, fresh);
      });
    }
  }
  return visited;
}

int Phase1Distances::gather_into(std::uint32_t word) {
  const Phase1::State first = phase_.state_of(word * per_word);
  std::uint64_t unknown = first.slice < Slice::count ? pairs_with(words_[word], 0) : 0;
  int visited = 0;
  for (int turn = 0; turn < face_turn_count && unknown != 0; ++turn) {
    std::uint64_t reached = 0;
    for (std::uint64_t rest = unknown; rest != 0; rest &= rest - 1, ++visited) {
      const int bit = std::countr_zero(rest);
      Phase1::State state = first;
      state.flip += bit / 2;
      reached |= static_cast<std::uint64_t>(is_within(phase_.after(state, turn), farthest - 1))
                 << bit;
    }
    words_[word] |= reached;
    unknown ^= reached;
  }
  return visited;
}

void Phase1Distances::end_layer() {
  next_word_ = 0;
  if (++distance_ > farthest) return;
  for (std::uint64_t& word : words_) {
    const std::uint64_t next_frontier = distance_ < farthest ? pairs_with(word, fresh) * done : 0;
    word = (word | pairs_with(word, frontier) * done) ^ next_frontier;
  }
}

double Phase1Distances::progress() const {
  // Where the layers 8, 9 and 10 begin and end, as shares of the time that it all takes.
  constexpr std::array milestones{0.06, 0.1, 0.45, 1.0};
  if (distance_ < nearest) return milestones[0] * distance_ / nearest;
  if (is_built()) return 1;
  const double share = static_cast<double>(next_word_) / static_cast<double>(words_.size());
  return milestones[distance_ - nearest] * (1 - share) +
         milestones[distance_ - nearest + 1] * share;
}

std::array<std::int64_t, 3> Phase1Distances::counts() const {
  std::array<std::int64_t, 3> totals{};
  for (std::size_t word = 0; word < words_.size(); ++word) {
    const int twins = Symmetry::upright_count /
                      std::popcount(phase_.classes().stabilizers[word / words_per_class]);
    for (int i = 0; i < 3; ++i)
      totals[i] += twins * std::popcount(pairs_with(words_[word], done - i));
  }
  return totals;
}

}  // namespace quarterturn
