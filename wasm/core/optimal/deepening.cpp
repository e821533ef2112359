#include "optimal/deepening.hpp"

#include <algorithm>
#include <utility>

#include "support/invariant.hpp"

namespace quarterturn::optimal {
namespace {

/// How many times more sequences there are of one more turn.
constexpr double growth_with_six_faces = 13.35;
constexpr double growth_with_five_faces = 10.68;

/// Up to 48,000 openings, but none so long that its subtree is too small to fill a batch.
int opening_length_for(int length) { return length < 10 ? 0 : std::clamp(length - 12, 2, 4); }

}  // namespace

Deepening::Deepening(const PieceCube& cube, TurnSet allowed, Order order, Threads& threads)
    : openings_(cube, allowed),
      is_solved_(cube == PieceCube()),
      order_(order),
      threads_(threads),
      workers_(threads.count()),
      growth_(allowed == all_turns ? growth_with_six_faces : growth_with_five_faces) {}

std::vector<Turns> Deepening::step(const Heuristic& heuristic, int budget) {
  if (length_ == 0) {
    begin_pass();
    return std::vector<Turns>(is_solved_ ? 1 : 0);
  }
  // A pass with one opening is over before another thread could start.
  const int busy = tasks_.size() == 1 ? 1 : threads_.count();
  budget_ = std::int64_t{budget} * busy;
  threads_.for_each(busy, [&](int number) { work(workers_[number], heuristic); });
  lookups_ += static_cast<double>(std::int64_t{budget} * busy - budget_);
  std::vector<Turns> solutions = take_solutions();
  if (tasks_given_ == tasks_.size()) begin_pass();
  return solutions;
}

void Deepening::begin_pass() {
  if (++length_ > SubtreeSearch::longest) invariant_broken("five faces solve any cube sooner");
  if (const int wanted = opening_length_for(length_); wanted != opening_length_) {
    opening_length_ = wanted;
    tasks_.clear();
    for (Turns& opening : openings_.of_length(wanted)) tasks_.emplace_back().opening.swap(opening);
  } else if (order_ == Order::likeliest_first) {
    std::ranges::stable_sort(tasks_, std::greater(), [](const Task& task) {
      return task.close_calls / (static_cast<double>(task.lookups) + 1);
    });
  }
  for (Task& task : tasks_) task.is_done = false;
  const bool was_all_measured = first_measured_task_ == 0;
  const double last_pass = lookups_ - lookups_before_measuring_;
  next_task_ = tasks_given_ = 0;
  forget_sizes();
  if (was_all_measured) expected_lookups_ = growth_ * last_pass;
}

void Deepening::work(Worker& worker, const Heuristic& heuristic) {
  // Some batches at a time, or the threads would fight over the budget's cache line.
  constexpr int portion = 2000;
  while (budget_ > 0 && has_task(worker)) {
    int spent = 0;
    while (spent < portion && has_task(worker)) spent += advance(worker, heuristic);
    budget_ -= spent;
  }
}

bool Deepening::has_task(Worker& worker) {
  if (worker.task != nullptr) return true;
  const std::size_t next = next_task_++;
  if (next >= tasks_.size()) return false;
  worker.task = &tasks_[next];
  worker.search.start(openings_.root_after(worker.task->opening, length_));
  return true;
}

int Deepening::advance(Worker& worker, const Heuristic& heuristic) {
  const int lookups = worker.search.step(heuristic, worker.solutions);
  worker.lookups += lookups;
  if (worker.search.is_over()) {
    Task& task = *std::exchange(worker.task, nullptr);
    task.solutions = std::exchange(worker.solutions, {});
    task.lookups = std::exchange(worker.lookups, 0);
    task.close_calls = worker.search.close_calls();
    task.is_done = true;
  }
  return lookups;
}

std::vector<Turns> Deepening::take_solutions() {
  std::vector<Turns> due;
  const auto take = [&](std::vector<Turns>& solutions) {
    for (Turns& each : openings_.with_images(std::exchange(solutions, {})))
      due.push_back(std::move(each));
  };
  for (; tasks_given_ < tasks_.size() && tasks_[tasks_given_].is_done; ++tasks_given_)
    take(tasks_[tasks_given_].solutions);
  if (order_ == Order::fixed) return due;
  for (std::size_t i = tasks_given_; i < std::min<std::size_t>(next_task_, tasks_.size()); ++i)
    take(tasks_[i].solutions);
  for (Worker& worker : workers_) take(worker.solutions);
  return due;
}

std::optional<double> Deepening::lookups_left() const {
  const double made = lookups_ - lookups_before_measuring_;
  if (expected_lookups_ && *expected_lookups_ > made) return *expected_lookups_ - made;
  // This is the worse guess, since the openings differ, and the busiest may have come first.
  constexpr std::size_t fewest_tasks = 8;
  const std::size_t measured_tasks = tasks_given_ - first_measured_task_;
  if (measured_tasks < fewest_tasks) return std::nullopt;
  return made / static_cast<double>(measured_tasks) *
         static_cast<double>(tasks_.size() - tasks_given_);
}

void Deepening::forget_sizes() {
  expected_lookups_.reset();
  first_measured_task_ = tasks_given_;
  lookups_before_measuring_ = lookups_;
}

std::size_t Deepening::bytes() const {
  return tasks_.size() * sizeof(Task) + workers_.size() * sizeof(Worker);
}

}  // namespace quarterturn::optimal
