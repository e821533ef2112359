#include "optimal/deepening.hpp"

#include <algorithm>
#include <utility>

#include "support/invariant.hpp"

namespace quarterturn::optimal {
namespace {

/// Up to 48,000 openings, but none so long that its subtree is too small to fill a batch.
int opening_length_for(int length) { return length < 10 ? 0 : std::clamp(length - 12, 2, 4); }

}  // namespace

Deepening::Deepening(const PieceCube& cube, TurnSet allowed, Order order, Threads& threads)
    : openings_(cube, allowed),
      is_solved_(cube == PieceCube()),
      order_(order),
      threads_(threads),
      workers_(threads.count()) {}

std::vector<Turns> Deepening::step(const Heuristic& heuristic, int budget,
                                   const std::function<void()>& beside) {
  if (length_ == 0) {
    begin_pass();
    return std::vector<Turns>(is_solved_ ? 1 : 0);
  }
  // A pass with one opening is over before another thread could start.
  const int busy = tasks_.size() == 1 ? 1 : threads_.count();
  budget_ = std::int64_t{budget} * busy;
  threads_.for_each(busy, [&](int number) {
    if (number == 0 && beside) beside();
    work(workers_[number], heuristic);
  });
  ++timed_steps_;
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
  next_task_ = tasks_given_ = 0;
  forget_speed();
}

void Deepening::work(Worker& worker, const Heuristic& heuristic) {
  // Some batches at a time, or the threads would fight over the budget's cache line.
  constexpr int portion = 2000;
  for (int spent = 0; (budget_ -= std::exchange(spent, 0)) > 0;) {
    while (spent < portion) {
      if (worker.task == nullptr) {
        const std::size_t next = next_task_++;
        if (next >= tasks_.size()) return;
        worker.task = &tasks_[next];
        worker.search.start(openings_.root_after(worker.task->opening, length_));
      }
      const int lookups = worker.search.step(heuristic, worker.solutions);
      spent += lookups + 1;
      worker.lookups += lookups;
      if (!worker.search.is_over()) continue;
      Task& task = *std::exchange(worker.task, nullptr);
      task.solutions = std::exchange(worker.solutions, {});
      task.lookups = std::exchange(worker.lookups, 0);
      task.close_calls = worker.search.close_calls();
      task.is_done = true;
    }
  }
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

std::optional<double> Deepening::steps_left() const {
  constexpr std::size_t fewest_tasks = 8;
  constexpr double fewest_steps = 20;
  const std::size_t timed_tasks = tasks_given_ - first_timed_task_;
  if (timed_tasks < fewest_tasks || timed_steps_ < fewest_steps) return std::nullopt;
  return timed_steps_ / timed_tasks * static_cast<double>(tasks_.size() - tasks_given_);
}

void Deepening::forget_speed() {
  first_timed_task_ = tasks_given_;
  timed_steps_ = 0;
}

}  // namespace quarterturn::optimal
