#include "solve/optimal_job.hpp"

namespace quarterturn {
namespace {

/// One step in this many goes to two-phase.
constexpr unsigned two_phase_share = 8;
/// From this length on, an iteration without the deep tables takes longer than building them.
constexpr int needs_deep_tables_from = 14;

}  // namespace

void OptimalJob::search(int budget) {
  if (status_.is_finished) return;
  if (!status_.best || ++steps_ % two_phase_share == 0) {
    from_above_.search(budget);
    status_.tables = from_above_.status().tables;
    status_.best = from_above_.status().best;
    status_.lower_bound = std::max(status_.lower_bound, from_above_.status().lower_bound);
  } else {
    OptimalSearch& search =
        from_below_ ? *from_below_ : from_below_.emplace(tables_, cube_, allowed_);
    if (auto moves = search.step(budget))
      status_.best = Solution::plain(3, std::move(*moves), true);
    status_.lower_bound = std::max(status_.lower_bound, search.lower_bound());
  }
  status_.wants_deep_tables = status_.lower_bound >= needs_deep_tables_from && !tables_.has_deep();
  if (status_.best && std::ssize(status_.best->moves()) <= status_.lower_bound) {
    finish(Solution::plain(3, status_.best->moves(), true));
  }
}

}  // namespace quarterturn
