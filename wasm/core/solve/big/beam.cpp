#include "solve/big/beam.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "cube/geometry.hpp"
#include "cube/turning.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {
namespace {

constexpr std::uint32_t not_there = 1 << 16;
/// No phase needs this many moves. A beam that gets so far is going round in circles.
constexpr std::size_t most_levels = 32;
/// Many candidates turn out to be positions that were seen before.
constexpr std::size_t candidates_per_place = 2;

Permutation seen_as(const Permutation& stickers, const Variant& variant, int size) {
  Permutation seen = variant.renaming * stickers;
  for (const Move move : variant.rotation) turn(seen, size, move);
  return seen;
}

/// Any order would do, as long as it is always the same.
bool may_follow(Move first, Move second) {
  return axis_of(first.face) != axis_of(second.face) ||
         std::pair(first.face, first.layers.last) < std::pair(second.face, second.layers.last);
}

}  // namespace

Beam::Beam(int size, const Phase& phase, std::span<const Way> starts, Breadth breadth,
           std::uint32_t salt)
    : size_(size),
      phase_(phase),
      starts_(starts),
      breadth_(breadth),
      salt_(salt),
      guide_count_(phase.advice.size()),
      seen_(std::bit_ceil(static_cast<std::size_t>(breadth.width) * 8)) {
  for (const Advice& advice : phase.advice) {
    auto& costs = costs_.emplace_back();
    for (std::size_t distance = 0; distance < costs.size(); ++distance)
      costs[distance] = advice.costs[distance] + (distance > 0 ? not_there : 0);
  }
  const Moves& moves = phase.moves;
  for (std::size_t second = 0; second < moves.size(); ++second) {
    const std::uint64_t bit = std::uint64_t{1} << second;
    followers_[Origin::no_move] |= bit;
    for (std::size_t first = 0; first < moves.size(); ++first)
      followers_[first] |= may_follow(moves[first], moves[second]) ? bit : 0;
  }
}

bool Beam::step(int budget) {
  const int guides = static_cast<int>(guide_count_);
  const std::size_t variants = phase_.variants.size();
  while (budget > 0) {
    if (task_ == Task::expand) {
      if (next_ < levels_.back().size()) expand(next_++);
      else task_ = Task::read_starts;
      budget -= guides * static_cast<int>(phase_.moves.size());
    } else if (task_ == Task::read_starts) {
      const std::size_t start = next_start_ / variants;
      if (start < starts_.size() &&
          starts_[start].moves.size() == starts_.front().moves.size() + levels_.size()) {
        read_start(next_start_++);
        budget -= sticker_count(size_);
      } else if (end_level()) {
        return true;
      }
    } else if (next_ < candidates_.size() && std::ssize(admitted_) < breadth_.width) {
      admit(candidates_[next_++]);
      budget -= guides * 8;
    } else {
      levels_.push_back(std::exchange(admitted_, {}));
      states_.swap(admitted_states_);
      admitted_states_.clear();
      candidates_.clear();
      worst_candidate_ = ~Candidate{0};
      next_ = 0;
      task_ = Task::expand;
    }
  }
  return false;
}

void Beam::expand(std::uint32_t parent) {
  const std::size_t moves = phase_.moves.size();
  std::array<std::uint32_t, most_moves> costs;
  std::fill_n(costs.begin(), moves, 0);
  Guide::Distances distances;
  for (std::size_t guide = 0; guide < guide_count_; ++guide) {
    phase_.advice[guide].guide->distances_after(states_[parent * guide_count_ + guide], distances);
    const auto& cost_of = costs_[guide];
    for (std::size_t move = 0; move < moves; ++move) costs[move] += cost_of[distances[move]];
  }
  const auto worst_cost = static_cast<std::uint32_t>(worst_candidate_ >> 48);
  std::uint64_t worthy = 0;
  for (std::size_t move = 0; move < moves; ++move) {
    const bool is_worthy = costs[move] % not_there <= worst_cost || costs[move] < not_there;
    worthy |= static_cast<std::uint64_t>(is_worthy) << move;
  }
  for (worthy &= followers_[levels_.back()[parent].move]; worthy != 0; worthy &= worthy - 1) {
    const std::uint32_t move = std::countr_zero(worthy);
    consider(costs[move], {parent, move});
  }
}

bool Beam::read_states(std::uint32_t start, std::span<Guide::State> states) const {
  const std::size_t variants = phase_.variants.size();
  const Permutation stickers =
      seen_as(starts_[start / variants].stickers, phase_.variants[start % variants], size_);
  for (std::size_t guide = 0; guide < guide_count_; ++guide) {
    const auto state = phase_.advice[guide].guide->read(stickers);
    if (!state) return false;
    states[guide] = *state;
  }
  return true;
}

void Beam::read_start(std::uint32_t number) {
  std::vector<Guide::State> states(guide_count_);
  if (!read_states(number, states)) return;
  std::uint32_t cost = 0;
  for (std::size_t guide = 0; guide < guide_count_; ++guide)
    cost += costs_[guide][phase_.advice[guide].guide->distance(states[guide])];
  consider(cost, {number, Origin::no_move});
}

void Beam::consider(std::uint32_t cost, Origin origin) {
  const auto origin_bits = std::bit_cast<std::uint32_t>(origin);
  const std::uint32_t chance = (origin_bits ^ salt_) * 0x9E3779B1 >> 16;
  const Candidate candidate =
      Candidate{cost % not_there} << 48 | Candidate{chance} << 32 | origin_bits;
  if (cost < not_there) {
    arrivals_.push_back({static_cast<int>(levels_.size()), candidate});
  } else if (candidate < worst_candidate_) {
    candidates_.push_back(candidate);
    if (candidates_.size() >= 2 * candidates_per_place * breadth_.width) drop_worst_candidates();
  }
}

void Beam::drop_worst_candidates() {
  const std::size_t kept = candidates_per_place * breadth_.width;
  if (candidates_.size() <= kept) return;
  std::ranges::nth_element(candidates_, candidates_.begin() + kept);
  worst_candidate_ = candidates_[kept];
  candidates_.resize(kept);
}

/// True if the search ends with it.
bool Beam::end_level() {
  const bool has_enough =
      std::ssize(arrivals_) >= breadth_.survivors ||
      (!arrivals_.empty() && std::ssize(levels_) >= arrivals_.front().level + breadth_.slack);
  const bool is_lost =
      levels_.size() >= most_levels ||
      (candidates_.empty() && next_start_ / phase_.variants.size() == starts_.size());
  if (has_enough || is_lost) return true;
  drop_worst_candidates();
  std::ranges::sort(candidates_);
  next_ = 0;
  task_ = Task::admit;
  return false;
}

void Beam::admit(Candidate candidate) {
  const auto origin = std::bit_cast<Origin>(static_cast<std::uint32_t>(candidate));
  const std::size_t row = admitted_states_.size();
  admitted_states_.resize(row + guide_count_);
  const auto states = std::span(admitted_states_).subspan(row);
  if (origin.move != Origin::no_move) {
    for (std::size_t guide = 0; guide < guide_count_; ++guide) {
      states[guide] = phase_.advice[guide].guide->after(
          states_[origin.parent * guide_count_ + guide], origin.move);
    }
  } else if (!read_states(origin.parent, states)) {
    invariant_broken("a start reads as it did before");
  }
  if (is_new(states)) admitted_.push_back(origin);
  else admitted_states_.resize(row);
}

bool Beam::is_new(std::span<const Guide::State> states) {
  constexpr std::uint64_t count_bits = 0xFFFF;
  std::uint64_t hash = 0;
  for (const Guide::State& state : states) {
    for (const std::uint64_t word : state) hash = (std::rotl(hash, 32) ^ word) * 0x9E3779B97F4A7C15;
  }
  std::uint64_t& entry = seen_[(hash >> 32) * seen_.size() >> 32];
  if ((entry | count_bits) != (hash | count_bits)) entry = hash & ~count_bits;
  if (static_cast<int>(entry & count_bits) >= breadth_.copies) return false;
  ++entry;
  return true;
}

Way Beam::way_to(Arrival arrival) const {
  Moves path;
  auto origin = std::bit_cast<Origin>(static_cast<std::uint32_t>(arrival.candidate));
  for (int level = arrival.level; origin.move != Origin::no_move;) {
    path.push_back(phase_.moves[origin.move]);
    origin = levels_[--level][origin.parent];
  }
  std::ranges::reverse(path);

  const Variant& variant = phase_.variants[origin.parent % phase_.variants.size()];
  Way way = starts_[origin.parent / phase_.variants.size()];
  way.stickers = seen_as(way.stickers, variant, size_);
  for (const Move rotation : variant.rotation) way.frame.rotate(rotation);
  for (const Move move : path) {
    turn(way.stickers, size_, move);
    way.moves.push_back(way.frame.real(move));
  }
  way.phase_ends.push_back(way.moves.size());
  return way;
}

std::vector<Way> Beam::survivors() const {
  std::vector<Arrival> best = arrivals_;
  std::ranges::sort(best, {},
                    [](Arrival arrival) { return std::pair(arrival.level, arrival.candidate); });
  best.resize(std::min<std::size_t>(best.size(), breadth_.survivors));
  std::vector<Way> ways;
  ways.reserve(best.size());
  for (const Arrival arrival : best) ways.push_back(way_to(arrival));
  return ways;
}

}  // namespace quarterturn::big
