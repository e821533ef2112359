#include "solve/big/reduction.hpp"

#include <algorithm>

namespace quarterturn::big {
namespace {

/// A beam this wide takes some 70 MB.
constexpr double widest_beam = 150'000;
/// After so many, the fault more likely lies with the starts than with the beam.
constexpr int most_failures = 3;

}  // namespace

Reduction::Reduction(const Plan& plan, Permutation stickers, double effort, std::uint32_t salt)
    : plan_(plan),
      start_{std::move(stickers), {}, {}, {}},
      effort_(effort),
      salt_(salt),
      ways_{start_} {}

void Reduction::begin_phase() {
  const Phase& phase = plan_.phases()[phase_];
  const double effort = effort_ * (1 << failures_);
  Breadth breadth = phase.breadth;
  breadth.width = static_cast<int>(std::min(breadth.width * effort, widest_beam));
  breadth.survivors = static_cast<int>(breadth.survivors * std::clamp(effort, 1.0, 8.0));
  salt_ = salt_ * 0x2C9277B5 + 1;
  beam_.emplace(plan_.size(), phase, ways_, breadth, salt_);
}

bool Reduction::step(int budget) {
  if (phase_ == plan_.phases().size()) return true;
  if (!beam_) begin_phase();
  if (!beam_ || !beam_->step(budget)) return false;
  std::vector<Way> survivors = beam_->survivors();
  beam_.reset();
  if (!survivors.empty()) {
    ways_ = std::move(survivors);
    ++phase_;
    failures_ = 0;
  } else if (++failures_ == most_failures) {
    ways_ = {start_};
    phase_ = 0;
    failures_ = 0;
    effort_ = std::min(2 * effort_, 64.0);
  }
  return phase_ == plan_.phases().size();
}

double Reduction::progress() const {
  constexpr double usual_depth = 14;
  const double within_phase = beam_ ? std::min(beam_->depth() / usual_depth, 1.0) : 0;
  return (static_cast<double>(phase_) + within_phase) / static_cast<double>(plan_.phases().size());
}

}  // namespace quarterturn::big
