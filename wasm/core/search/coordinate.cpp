#include "search/coordinate.hpp"

#include <algorithm>

namespace quarterturn::search {

Coordinate::Coordinate(Marking marking, const MoveSet& moves, const Permutation& start)
    : marking_(std::move(marking)), buckets_(64) {
  const Orbit& orbit = *marking_.orbit;
  // A wing's second sticker only follows its first.
  for (int slot = 0; slot < orbit.slot_count(); ++slot) {
    for (const int spot : orbit.spots(slot).first(orbit.twists())) spots_.push_back(spot);
  }
  for (const Permutation& effect : moves.effects()) {
    Arrangement& sources = sources_.emplace_back();
    for (int at = 0; at < most_spots; ++at) {
      sources[at] = at < std::ssize(spots_)
                        ? std::ranges::find(spots_, effect.source(spots_[at])) - spots_.begin()
                        : at;
    }
  }
  find_or_add(arrangement_of(start));
}

bool Coordinate::build(int budget) {
  const int move_count = static_cast<int>(sources_.size());
  for (std::size_t next = successors_.size() / move_count; next < arrangements_.size(); ++next) {
    if (budget < 0) return false;
    budget -= move_count;
    const Arrangement before = arrangements_[next];
    for (const Arrangement& sources : sources_) {
      Arrangement after;
      for (int at = 0; at < most_spots; ++at) after[at] = before[sources[at]];
      successors_.push_back(after == before ? static_cast<int>(next) : find_or_add(after));
    }
  }
  successors_.shrink_to_fit();
  arrangements_.shrink_to_fit();
  return true;
}

std::size_t Coordinate::bytes() const {
  return arrangements_.size() * sizeof(Arrangement) +
         (buckets_.size() + successors_.size()) * sizeof(std::int32_t);
}

std::optional<int> Coordinate::value_of(const Permutation& stickers) const {
  const int entry = buckets_[bucket_of(arrangement_of(stickers))];
  return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

std::vector<bool> Coordinate::values_meeting(const Goal& goal) const {
  struct MarkDemand {
    int at;
    std::uint32_t marks;
  };
  std::vector<bool> is_met(arrangements_.size());
  for (const Demands& demands : goal.alternatives) {
    std::vector<MarkDemand> own;
    for (const Demand& demand : demands) {
      const auto spot = std::ranges::find(spots_, demand.spot);
      if (spot == spots_.end()) continue;
      std::uint32_t marks = 0;
      for (const int sticker : spots_)
        marks |= demand.stickers[sticker] ? 1U << marking_.marks[sticker] : 0;
      own.push_back({static_cast<int>(spot - spots_.begin()), marks});
    }
    for (int value = 0; value < count(); ++value) {
      const auto is_welcome = [&](MarkDemand demand) {
        return (demand.marks >> arrangements_[value][demand.at] & 1) != 0;
      };
      if (std::ranges::all_of(own, is_welcome)) is_met[value] = true;
    }
  }
  return is_met;
}

Coordinate::Arrangement Coordinate::arrangement_of(const Permutation& stickers) const {
  Arrangement arrangement{};
  for (int at = 0; at < std::ssize(spots_); ++at)
    arrangement[at] = marking_.marks[stickers.source(spots_[at])];
  return arrangement;
}

std::size_t Coordinate::bucket_of(const Arrangement& arrangement) const {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 3>>(arrangement))
    hash = (hash ^ hash >> 29 ^ word ^ word >> 35) * 0x9E3779B97F4A7C15;
  for (std::size_t at = hash >> 36;; ++at) {
    const std::size_t bucket = at & (buckets_.size() - 1);
    if (buckets_[bucket] == 0 || arrangements_[buckets_[bucket] - 1] == arrangement) return bucket;
  }
}

int Coordinate::find_or_add(const Arrangement& arrangement) {
  std::int32_t& entry = buckets_[bucket_of(arrangement)];
  if (entry != 0) return entry - 1;
  arrangements_.push_back(arrangement);
  entry = count();
  if (2 * arrangements_.size() > buckets_.size()) {
    buckets_.assign(2 * buckets_.size(), 0);
    for (int value = 0; value < count(); ++value)
      buckets_[bucket_of(arrangements_[value])] = value + 1;
  }
  return count() - 1;
}

}  // namespace quarterturn::search
