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
  /// are due.
  [[nodiscard]] std::vector<Turns> step(const Heuristic& heuristic, int budget);

  /// Of the pass that the next step belongs to. All shorter solutions have been given.
  [[nodiscard]] int length() const { return length_; }
  /// In all passes so far.
  [[nodiscard]] double lookups() const { return lookups_; }
  /// About how many this pass still takes, if that can be told.
  [[nodiscard]] std::optional<double> lookups_left() const;
  /// The sizes of passes so far tell nothing about a search with other tables.
  void forget_sizes();
  [[nodiscard]] std::size_t bytes() const;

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
  /// It takes the next one if it has none.
  [[nodiscard]] bool has_task(Worker& worker);
  /// By one batch. Gives the number of look-ups.
  static int advance(Worker& worker, const Heuristic& heuristic);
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

  double growth_;  ///< From one pass to the next.
  double lookups_ = 0;
  std::optional<double> expected_lookups_;  ///< Of this pass.
  /// From where on this pass tells of the tables that are in use.
  std::size_t first_measured_task_ = 0;
  double lookups_before_measuring_ = 0;
};

}  // namespace quarterturn::optimal
