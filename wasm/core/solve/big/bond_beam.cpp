#include "solve/big/bond_beam.hpp"

#include <algorithm>

#include "cube/turning.hpp"
#include "solve/big/block_turns.hpp"

namespace quarterturn::big {
namespace {

/// Turns on one axis commute, so most candidates are reached in several ways.
constexpr std::size_t bond_candidates_per_place = 4;
/// It goes on for so many turns, and further while one of the last two has mended more than any.
constexpr int patient_turns = 8;

/// With inner layers as one step, and not as two wide turns, far fewer ways are lost.
Moves bond_turns(int size) {
  Moves turns = turns_beside_corner(size);
  for (const Move turn : turns_beside_corner(size)) {
    for (int first = 1; first <= turn.layers.last; ++first)
      turns.push_back(Move::turn(turn.face, turn.amount, Layers::from(first, turn.layers.last)));
  }
  return turns;
}

int length_of(Move turn) { return turn.layers.first > 0 ? 2 : 1; }

}  // namespace

BondBeam::BondBeam(Threads& threads, const Cube& cube, int width, int to_beat, std::uint32_t salt)
    : threads_(threads),
      size_(cube.size()),
      to_beat_(to_beat),
      salt_(salt),
      bonds_(size_),
      turns_(bond_turns(size_)),
      levels_(threads, width, 1),
      shortlist_(threads, bond_candidates_per_place * width),
      least_disorder_(bonds_.most()) {
  for (const Move& turn : turns_) effects_.push_back(effect_of(std::span(&turn, 1), size_));
  levels_.admit(std::array{Candidate()}, 1, [&](std::uint32_t /*origin*/, std::span<Position> row) {
    row[0] = {look_of(cube), 0};
    return fingerprint_of(row[0].look, size_);
  });
}

bool BondBeam::step(int budget) {
  if (is_admitting_) {
    admit_candidates(budget);
    return false;
  }
  const std::size_t count =
      std::min(levels_.size() - next_parent_, items_for(threads_, budget, sticker_count(size_)));
  in_shares(threads_, count, [this](int share, std::size_t i) { expand(share, next_parent_ + i); });
  shortlist_.gather();
  next_parent_ += count;
  return next_parent_ == levels_.size() && end_level();
}

void BondBeam::expand(int share, std::uint32_t parent) {
  const Position& position = levels_.row(parent)[0];
  const Bonds::Disorder disorder = bonds_.disorder_of(position.look);
  for (std::size_t turn = 0; turn < turns_.size(); ++turn) {
    const int length = position.length + length_of(turns_[turn]);
    const int broken = disorder.after(turns_[turn]);
    if (length + std::min(broken, 1) >= to_beat_) continue;
    // Solutions come first, by their length.
    const int cost = broken == 0 ? length : to_beat_ + broken;
    shortlist_.offer(share, Candidate(cost, parent * turns_.size() + turn, salt_));
  }
}

bool BondBeam::end_level() {
  shortlist_.sort();
  if (shortlist_.candidates().empty()) return true;
  const int least = std::max(static_cast<int>(shortlist_.candidates()[0].cost()) - to_beat_, 0);
  if (least < least_disorder_) {
    least_disorder_ = least;
    level_of_least_ = levels_.count();
  }
  is_admitting_ = least > 0 && levels_.count() < std::max(patient_turns, level_of_least_ + 2);
  return !is_admitting_;
}

void BondBeam::admit_candidates(int budget) {
  const auto work_out = [this](std::uint32_t origin, std::span<Position> row) {
    const Position& parent = levels_.row(origin / turns_.size())[0];
    const std::size_t turn = origin % turns_.size();
    std::ranges::transform(effects_[turn].sources(), row[0].look.begin(),
                           [&](int source) { return parent.look[source]; });
    row[0].length = parent.length + length_of(turns_[turn]);
    return fingerprint_of(row[0].look, size_);
  };
  const std::size_t most = items_for(threads_, budget, sticker_count(size_) / 4);
  if (!levels_.admit(shortlist_.candidates(), most, work_out)) return;
  shortlist_.clear();
  next_parent_ = 0;
  is_admitting_ = false;
}

std::optional<Moves> BondBeam::solution() const {
  if (least_disorder_ > 0) return std::nullopt;
  return in_block_turns(turns_to(shortlist_.candidates()[0].origin()), size_);
}

Moves BondBeam::turns_to(std::uint32_t origin) const {
  Moves turns(levels_.count());
  for (int level = levels_.count(); level-- > 0;) {
    turns[level] = turns_[origin % turns_.size()];
    origin = levels_.origin(level, origin / turns_.size());
  }
  return turns;
}

}  // namespace quarterturn::big
