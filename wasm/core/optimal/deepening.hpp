#pragma once

#include <deque>

#include "optimal/openings.hpp"

namespace quarterturn::optimal {

/// IDA* on all threads. Each pass looks for the solutions of one length. The threads take its
/// openings one after another, and between two steps they pause wherever they are.
class Deepening {
 public:
  enum class Order : std::uint8_t {
    /// The openings that came closest in the last pass go first, and solutions are given at once.
    likeliest_first,
    /// All solutions are given, in an order that depends on neither the tables nor the threads.
    fixed,
  };

  Deepening(const PieceCube& cube, TurnSet allowed, Order order, Threads& threads);

  /// Makes about `budget` look-ups on each thread, all in one pass, and gives the solutions that
  /// are due. One of the threads does `beside` first, and the others make up for that.
  [[nodiscard]] std::vector<Turns> step(const Heuristic& heuristic, int budget,
                                        const std::function<void()>& beside = {});

  /// Of the pass that the next step belongs to. All shorter solutions have been given.
  [[nodiscard]] int length() const { return length_; }
  /// About how many steps this pass still takes, once enough of it is done to tell.
  [[nodiscard]] std::optional<double> steps_left() const;
  /// What was measured so far tells nothing about a search with other tables.
  void forget_speed();

 private:
  struct Task {
    Turns opening;
    std::vector<Turns> solutions;
    std::int64_t lookups = 0;
    int close_calls = 0;
    bool is_done = false;
  };
  /// On cache lines of its own.
  struct alignas(64) Worker {
    SubtreeSearch search;
    Task* task = nullptr;
    std::int64_t lookups = 0;
    std::vector<Turns> solutions;
  };

  void begin_pass();
  void work(Worker& worker, const Heuristic& heuristic);
  [[nodiscard]] std::vector<Turns> take_solutions();

  Openings openings_;
  bool is_solved_;
  Order order_;
  Threads& threads_;
  std::deque<Worker> workers_;
  int length_ = 0;
  int opening_length_ = -1;
  std::vector<Task> tasks_;
  std::atomic<std::size_t> next_task_ = 0;
  std::atomic<std::int64_t> budget_ = 0;
  std::size_t tasks_given_ = 0;  ///< All before this one are done, and their solutions given.

  std::size_t first_timed_task_ = 0;
  double timed_steps_ = 0;
};

}  // namespace quarterturn::optimal
