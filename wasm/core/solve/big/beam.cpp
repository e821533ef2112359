#include "solve/big/beam.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

#include "cube/geometry.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {
namespace {

constexpr std::uint32_t not_there = 1 << 16;
/// Many candidates turn out to be positions that were seen before.
constexpr std::size_t candidates_per_place = 2;

}  // namespace

Beam::Beam(Threads& threads, int size, const Phase& phase,
           std::span<const PartialSolution> partials, SearchLimits limits, std::uint32_t salt)
    : PhaseSearch(threads, size, phase, partials, limits),
      salt_(salt),
      levels_(threads, limits.beam_width, heuristic_count_),
      shortlist_(threads, candidates_per_place * limits.beam_width) {
  for (const CostTerm& term : phase.terms) {
    auto& costs = costs_.emplace_back();
    for (std::size_t distance = 0; distance < costs.size(); ++distance)
      costs[distance] = term.costs[distance] + (distance > 0 ? not_there : 0);
  }
}

bool Beam::step(int budget) {
  if (task_ == Task::expand) expand_level(budget);
  else if (task_ == Task::admit) admit_candidates(budget);
  else read_starts(budget);
  if (task_ != Task::read_starts || next_start_ < due_starts()) return false;
  if (has_ended()) return true;
  shortlist_.sort();
  task_ = Task::admit;
  return false;
}

void Beam::expand_level(int budget) {
  const auto cost = static_cast<int>(heuristic_count_ * phase_.moves.size());
  const std::size_t count =
      std::min(levels_.size() - next_parent_, items_for(threads_, budget, cost));
  in_shares(threads_, count, [this](int share, std::size_t i) { expand(share, next_parent_ + i); });
  next_parent_ += count;
  shortlist_.gather();
  if (next_parent_ == levels_.size()) task_ = Task::read_starts;
}

/// Asks the heuristics one after another, and only about the children that can still be good enough
/// if all heuristics that are left come a move closer.
void Beam::expand(int share, std::uint32_t parent) {
  const auto states = levels_.row(parent);
  std::array<std::uint32_t, most_heuristics> hopes{};
  std::uint32_t hope = 0;
  for (std::size_t i = 1; i < heuristic_count_; ++i) {
    const Heuristic& heuristic = *phase_.terms[i].heuristic;
    if (!heuristic.is_admissible()) continue;
    hopes[i] = phase_.terms[i].costs[std::max(heuristic.distance(states[i]) - 1, 0)];
    hope += hopes[i];
  }

  const std::uint32_t worst_cost = shortlist_.worst_cost();
  MoveBits moves = followers_[std::bit_cast<Origin>(levels_.origin(depth() - 1, parent)).move];
  std::array<std::uint32_t, most_moves> costs{};
  Heuristic::Distances distances;
  for (std::size_t i = 0; i < heuristic_count_ && moves != 0; ++i) {
    phase_.terms[i].heuristic->distances_after(states[i], moves, distances);
    hope -= hopes[i];
    const auto& cost_of = costs_[i];
    for (MoveBits rest = std::exchange(moves, 0); rest != 0;) {
      const int move = take_lowest(rest);
      costs[move] += cost_of[distances[move]];
      moves |= static_cast<MoveBits>(costs[move] % not_there + hope <= worst_cost) << move;
    }
  }
  while (moves != 0) {
    const std::uint32_t move = take_lowest(moves);
    consider(share, costs[move], {parent, move});
  }
}

std::size_t Beam::due_starts() const {
  const auto is_due = [this](std::uint32_t start) { return depth_of_start(start) <= depth(); };
  const auto starts = std::views::iota(0U, start_count());
  return std::ranges::partition_point(starts, is_due) - starts.begin();
}

void Beam::read_starts(int budget) {
  const std::size_t count =
      std::min(due_starts() - next_start_, items_for(threads_, budget, sticker_count(size_)));
  in_shares(threads_, count,
            [this](int share, std::size_t i) { read_start(share, next_start_ + i); });
  next_start_ += count;
  shortlist_.gather();
}

void Beam::read_start(int share, std::uint32_t number) {
  States states;
  if (!read(number, states)) return;
  std::uint32_t cost = 0;
  for (std::size_t heuristic = 0; heuristic < heuristic_count_; ++heuristic)
    cost += costs_[heuristic][phase_.terms[heuristic].heuristic->distance(states[heuristic])];
  consider(share, cost, {number, no_move});
}

void Beam::consider(int share, std::uint32_t cost, Origin origin) {
  const Candidate candidate(cost % not_there, std::bit_cast<std::uint32_t>(origin), salt_);
  if (cost >= not_there) {
    shortlist_.offer(share, candidate);
    return;
  }
  const std::scoped_lock lock(arrivals_mutex_);
  arrivals_.push_back({depth(), candidate});
}

bool Beam::has_ended() const {
  const bool has_enough =
      std::ssize(arrivals_) >= limits_.survivors ||
      (!arrivals_.empty() && depth() >= arrivals_.front().level + limits_.slack);
  const bool is_lost =
      depth() >= deepest || (shortlist_.candidates().empty() && next_start_ == start_count());
  return has_enough || is_lost;
}

void Beam::admit_candidates(int budget) {
  const std::size_t most = items_for(threads_, budget, static_cast<int>(heuristic_count_) * 8);
  const auto work_out_row = [this](std::uint32_t origin, std::span<Heuristic::State> states) {
    return work_out(std::bit_cast<Origin>(origin), states);
  };
  if (!levels_.admit(shortlist_.candidates(), most, work_out_row)) return;
  shortlist_.clear();
  next_parent_ = 0;
  task_ = Task::expand;
}

std::uint64_t Beam::work_out(Origin origin, std::span<Heuristic::State> states) const {
  if (origin.move != no_move) {
    for (std::size_t heuristic = 0; heuristic < heuristic_count_; ++heuristic) {
      states[heuristic] = phase_.terms[heuristic].heuristic->after(
          levels_.row(origin.parent)[heuristic], origin.move);
    }
  } else if (!read(origin.parent, states)) {
    invariant_broken("a start reads as it did before");
  }
  std::uint64_t fingerprint = 0;
  for (const Heuristic::State& state : states) {
    for (const std::uint64_t word : state) fingerprint = fingerprint_with(fingerprint, word);
  }
  return fingerprint;
}

PartialSolution Beam::partial_to(Arrival arrival) const {
  std::vector<std::uint8_t> path;
  auto origin = std::bit_cast<Origin>(arrival.candidate.origin());
  for (int level = arrival.level; origin.move != no_move;) {
    path.push_back(origin.move);
    origin = std::bit_cast<Origin>(levels_.origin(--level, origin.parent));
  }
  std::ranges::reverse(path);
  return extend(origin.parent, path);
}

std::vector<PartialSolution> Beam::survivors() const {
  std::vector<Arrival> best = arrivals_;
  std::ranges::sort(best, {},
                    [](Arrival arrival) { return std::pair(arrival.level, arrival.candidate); });
  best.resize(std::min<std::size_t>(best.size(), limits_.survivors));
  std::vector<PartialSolution> partials;
  partials.reserve(best.size());
  for (const Arrival arrival : best) partials.push_back(partial_to(arrival));
  return partials;
}

}  // namespace quarterturn::big
