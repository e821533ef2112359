#include "solve/fast_job.hpp"

namespace quarterturn {

void FastJob::build_tables(int budget) {
  if (!status_.is_finished) tables_.build_beside_search(budget);
}

void FastJob::search(int budget) {
  if (status_.is_finished) return;
  status_.tables.reset();
  if (!tables_.is_usable()) {
    status_.tables = tables_.progress_to_usable();
    return;
  }
  if (!two_phase_) step_short_search(budget);
  if (two_phase_) step_two_phase(*two_phase_, budget);
}

void FastJob::step_short_search(int budget) {
  OptimalSearch& search =
      short_search_ ? *short_search_ : short_search_.emplace(tables_, cube_, allowed_);
  if (auto moves = search.step(budget)) {
    finish(Solution::plain(3, std::move(*moves), true));
    return;
  }
  status_.lower_bound = search.lower_bound();
  if (status_.lower_bound > always_optimal_within)
    two_phase_.emplace(tables_, cube_, allowed_, max_length_);
}

void FastJob::step_two_phase(TwoPhaseSearch& search, int budget) {
  if (auto moves = search.step(budget)) {
    const int length = static_cast<int>(moves->size());
    status_.best = Solution::plain(3, std::move(*moves), length == status_.lower_bound);
    status_.is_good_enough = length <= max_length_;
    status_.is_finished = length == status_.lower_bound;
  } else if (status_.best) {
    status_.is_finished = search.is_exhausted();
  } else if (patience_ = std::max(patience_ - budget, 0); patience_ == 0 || search.is_exhausted()) {
    search.set_limit(any_length);
  }
}

}  // namespace quarterturn
