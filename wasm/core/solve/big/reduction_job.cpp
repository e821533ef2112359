#include "solve/big/reduction_job.hpp"

#include <algorithm>
#include <cmath>

#include "solve/big/stages.hpp"

namespace quarterturn::big {
namespace {

/// Positions for the 3×3×3 in the first round: about a tenth of the time.
double positions_to_finish(int size) { return size == 4 ? 7e5 : 2e7; }

/// A way that is a move longer has a tenth of the chance, and would take as much of the time.
std::span<const PartialSolution> worth_finishing(std::span<const PartialSolution> partials) {
  constexpr std::ptrdiff_t most = 12;
  const std::ptrdiff_t shortest =
      std::ranges::count_if(partials, [&](const PartialSolution& partial) {
        return partial.moves.size() == partials.front().moves.size();
      });
  return partials.first(std::min(shortest, most));
}

}  // namespace

ReductionJob::ReductionJob(Threads& threads, Tables& tables, std::shared_ptr<PhaseChain> chain,
                           Cube cube)
    : threads_(threads), tables_(tables), chain_(std::move(chain)), cube_(std::move(cube)) {}

bool ReductionJob::has_tables() const {
  return has_small_tables_ && (!chain_ || chain_->is_ready());
}

void ReductionJob::build_tables(int budget) {
  status_.tables.reset();
  if (chain_ && !chain_->is_ready()) {
    chain_->prepare(threads_, budget);
    status_.tables = chain_->progress();
  } else if (!has_small_tables_) {
    has_small_tables_ = tables_.build(budget);
  }
}

void ReductionJob::search(int budget) {
  if (!has_tables() || status_.is_finished) return;
  if (finish_) step_finish(*finish_, budget);
  else reduce(budget);
}

void ReductionJob::hurry() {
  is_hurried_ = true;
  if (reduction_) reduction_->set_effort(effort());
}

double ReductionJob::effort() const {
  // A beam takes other ways each time, with or without more effort. The 4×4×4 has none.
  return is_hurried_ ? 0.25 : std::pow(cube_.size() == 4 ? 2 : 1.25, round_);
}

void ReductionJob::reduce(int budget) {
  const std::vector as_it_is{PartialSolution{cube_.stickers(), {}, {}, {}}};
  std::span<const PartialSolution> partials = as_it_is;
  if (chain_) {
    Reduction& reduction =
        reduction_ ? *reduction_
                   : reduction_.emplace(threads_, *chain_, cube_.stickers(), effort(), round_);
    const bool is_reduced = reduction.step(budget);
    if (round_ == 0)
      status_.search = std::max(0.9 * reduction.progress(), status_.search.value_or(0));
    if (!is_reduced) return;
    partials = reduction.partials();
  }
  constexpr int easy_three_by_three = 21;
  const int easy_total = static_cast<int>(partials.front().moves.size()) + easy_three_by_three;
  finish_.emplace(threads_, tables_, cube_, worth_finishing(partials),
                  std::min(best_length_, easy_total + 1));
  finish_budget_ = positions_to_finish(cube_.size()) * effort();
  reduction_.reset();
}

void ReductionJob::step_finish(Finish& finish, int budget) {
  if (const auto partial = finish.step(budget)) {
    Solution found =
        in_stages(cube_, *partial, chain_ ? chain_->phases() : std::span<const Phase>());
    // Turns that merge can have made an earlier one shorter than the search knows.
    if (const int length = found.move_count(); length < best_length_) {
      best_length_ = length;
      status_.best = std::move(found);
    }
  }
  finish_budget_ -= budget;
  if (!finish.is_exhausted() && (finish_budget_ > 0 || !status_.best)) return;
  status_.is_good_enough = status_.best.has_value();
  status_.is_finished = !chain_ && finish.is_exhausted();
  status_.search.reset();
  if (!chain_) return;
  finish_.reset();
  ++round_;
}

}  // namespace quarterturn::big
