#include "solve/big/reduction.hpp"

#include <algorithm>

#include "solve/big/beam.hpp"
#include "solve/big/ida_star.hpp"

namespace quarterturn::big {
namespace {

/// A beam this wide takes some 70 MB, and so many survivors up to 20.
constexpr double widest_beam = 150'000;
constexpr double most_survivors = 20'000;
/// After so many, the fault more likely lies with the starts than with the beam.
constexpr int most_failures = 3;

}  // namespace

Reduction::Reduction(Threads& threads, const PhaseChain& chain, Permutation stickers, double effort,
                     std::uint32_t salt)
    : threads_(threads),
      chain_(chain),
      start_{std::move(stickers), {}, {}, {}},
      effort_(effort),
      salt_(salt),
      partials_{start_} {}

void Reduction::begin_phase() {
  const Phase& phase = chain_.phases()[phase_];
  const double effort = effort_ * (1 << failures_);
  SearchLimits limits = phase.limits;
  limits.beam_width = static_cast<int>(std::min(limits.beam_width * effort, widest_beam));
  limits.survivors = static_cast<int>(std::clamp(limits.survivors * effort, 1.0, most_survivors));
  salt_ = salt_ * 0x2C9277B5 + 1;
  if (limits.beam_width > 0)
    search_ = std::make_unique<Beam>(threads_, chain_.size(), phase, partials_, limits, salt_);
  else search_ = std::make_unique<IdaStar>(threads_, chain_.size(), phase, partials_, limits);
}

bool Reduction::step(int budget) {
  if (phase_ == chain_.phases().size()) return true;
  if (!search_) begin_phase();
  if (!search_->step(budget)) return false;
  std::vector<PartialSolution> survivors = search_->survivors();
  search_.reset();
  if (!survivors.empty()) {
    partials_ = std::move(survivors);
    ++phase_;
    failures_ = 0;
  } else if (++failures_ == most_failures) {
    partials_ = {start_};
    phase_ = 0;
    failures_ = 0;
    effort_ = 2 * effort_;
  }
  return phase_ == chain_.phases().size();
}

double Reduction::progress() const {
  constexpr double usual_depth = 14;
  const double within_phase = search_ ? std::min(search_->depth() / usual_depth, 1.0) : 0;
  return (static_cast<double>(phase_) + within_phase) / static_cast<double>(chain_.phases().size());
}

}  // namespace quarterturn::big
