#include "optimal/proof.hpp"

#include <utility>

namespace quarterturn::optimal {
namespace {

/// Makes a step about 3 ms, beside which the threads' meeting at its end costs little.
constexpr int lookups_per_position = 4;
/// The perimeter and a saved table take about as long as so many look-ups.
constexpr double lookups_to_restore = 1e7;
/// And a tenth of a second of building as long as so many.
constexpr double lookups_per_effort = 4e6;

}  // namespace

std::vector<Turns> Proof::step(int budget, const Deadline& deadline, Status& status) {
  status.tables.reset();
  if (!tables_.build_near(budget) || errand_ != Errand::none) {
    if (errand_ != Errand::none) run_errand(budget, status);
    start_ms_ = deadline.elapsed_ms();
    start_lookups_ = search_.lookups();
    return {};
  }
  const Heuristic heuristic = tables_.heuristic();
  if (std::exchange(highest_bound_, heuristic.highest()) != heuristic.highest())
    search_.forget_sizes();
  estimate(deadline, status);
  const int length = search_.length();
  auto solutions = search_.step(heuristic, lookups_per_position * budget);
  if (search_.length() > length) {
    errand_ = errand_before_pass(deadline);
    status.remaining_ms.reset();
  }
  return solutions;
}

Proof::Errand Proof::errand_before_pass(const Deadline& deadline) const {
  // A job that was canceled may have left it half saved.
  if (tables_.has_table()) return Errand::build;
  const double pass = search_.lookups_left().value_or(0);
  const double building = lookups_per_effort * tables_.effort_to_build();
  const double ms_per_lookup =
      (deadline.elapsed_ms() - start_ms_) / (search_.lookups() - start_lookups_ + 1);
  // One pass need not make up for it alone, since a far longer one mostly follows.
  if (pass > building / 3 && deadline.ms_left() > 1.5 * building * ms_per_lookup)
    return Errand::build;
  return pass > lookups_to_restore ? Errand::restore : Errand::none;
}

void Proof::run_errand(int budget, Status& status) {
  const bool was_there = tables_.has_table();
  const bool is_done = errand_ == Errand::build ? tables_.prepare(budget) : tables_.restore(budget);
  if (!was_there) status.tables = tables_.progress();
  if (errand_ == Errand::build || tables_.has_table()) status.table = tables_.chosen();
  if (is_done) errand_ = Errand::none;
}

void Proof::estimate(const Deadline& deadline, Status& status) {
  constexpr double least_ms_measured = 100;
  const double spent_ms = deadline.elapsed_ms() - start_ms_;
  const std::optional<double> left = search_.lookups_left();
  if (left && spent_ms >= least_ms_measured)
    status.remaining_ms = *left * spent_ms / (search_.lookups() - start_lookups_ + 1);
}

}  // namespace quarterturn::optimal
