#pragma once

#include <algorithm>

#include "search/depth_first.hpp"
#include "solve/big/phase_search.hpp"

namespace quarterturn::big {

/// IDA* (Korf, 1985) through one phase: every solution of one total length, from all starts, and
/// then of the next. It beats a beam where the heuristics are exact and the solutions are many.
class IdaStar : public PhaseSearch {
 public:
  using PhaseSearch::PhaseSearch;

  bool step(int budget) override;
  [[nodiscard]] int depth() const override { return std::max(depth_, 0); }
  [[nodiscard]] std::vector<PartialSolution> survivors() const override;

 private:
  struct Start {
    std::uint32_t number;
    int depth;
    int distance;  ///< The most that a heuristic is sure of.
    States states;
  };
  /// What a thread takes at a time: the paths of this depth with one start and one first move.
  struct Branch {
    const Start* start;
    MoveBits first_move;  ///< None if the start is at the goal.
  };
  struct Survivor {
    std::size_t branch;  ///< Branches are numbered through all depths.
    PartialSolution partial;
  };
  /// One thread's search.
  struct alignas(cache_line) Lane {
    std::size_t branch = 0;
    int budget = 0;
    DepthFirst<States, MoveBits, deepest> pass;
    std::vector<Survivor> found;  ///< In this step.
  };

  void read_starts(int budget);
  void list_branches();
  void search(Lane& lane, int budget);
  /// Those of `moves` that may begin a way to the goal of exactly `remaining` moves.
  [[nodiscard]] MoveBits sift(const States& states, MoveBits moves, int remaining,
                              int& budget) const;
  void arrive(Lane& lane) const;
  void gather_survivors();
  /// The first branch that has not been searched to its end.
  [[nodiscard]] std::size_t first_open_branch() const;

  std::vector<Start> starts_;
  std::uint32_t next_to_read_ = 0;
  int depth_ = -1;
  int last_depth_ = deepest;
  std::vector<Branch> branches_;  ///< Of this depth.
  std::size_t earlier_branches_ = 0;
  std::atomic<std::size_t> next_branch_ = 0;
  std::vector<Lane> lanes_ = std::vector<Lane>(threads_.count());
  std::vector<Survivor> survivors_;  ///< The first, in the order in which one thread finds them.
};

}  // namespace quarterturn::big
