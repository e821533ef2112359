#include "solve/big/reduction.hpp"

#include <algorithm>

#include "solve/big/beam.hpp"
#include "solve/big/deepening.hpp"

namespace quarterturn::big {
namespace {

/// A beam this wide takes some 70 MB, and so many ways up to 20.
constexpr double widest_beam = 150'000;
constexpr double most_survivors = 20'000;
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
  breadth.survivors = static_cast<int>(std::clamp(breadth.survivors * effort, 1.0, most_survivors));
  salt_ = salt_ * 0x2C9277B5 + 1;
  if (breadth.width > 0)
    search_ = std::make_unique<Beam>(plan_.size(), phase, ways_, breadth, salt_);
  else search_ = std::make_unique<Deepening>(plan_.size(), phase, ways_, breadth);
}

bool Reduction::step(int budget) {
  if (phase_ == plan_.phases().size()) return true;
  if (!search_) begin_phase();
  if (!search_->step(budget)) return false;
  std::vector<Way> survivors = search_->survivors();
  search_.reset();
  if (!survivors.empty()) {
    ways_ = std::move(survivors);
    ++phase_;
    failures_ = 0;
  } else if (++failures_ == most_failures) {
    ways_ = {start_};
    phase_ = 0;
    failures_ = 0;
    effort_ = 2 * effort_;
  }
  return phase_ == plan_.phases().size();
}

double Reduction::progress() const {
  constexpr double usual_depth = 14;
  const double within_phase = search_ ? std::min(search_->depth() / usual_depth, 1.0) : 0;
  return (static_cast<double>(phase_) + within_phase) / static_cast<double>(plan_.phases().size());
}

}  // namespace quarterturn::big
