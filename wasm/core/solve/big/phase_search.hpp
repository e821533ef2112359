#pragma once

#include "solve/big/phase.hpp"
#include "solve/big/shares.hpp"

namespace quarterturn::big {

/// Solves one phase from many starts, resumably. A start is one of the given partial solutions in
/// one of the phase's variants, and is numbered in that order. What it finds does not depend on the
/// threads.
class PhaseSearch {
 public:
  /// `partials` must be sorted by length. They and the phase must outlive the search.
  PhaseSearch(Threads& threads, int size, const Phase& phase,
              std::span<const PartialSolution> partials, SearchLimits limits);
  PhaseSearch(const PhaseSearch&) = delete;
  PhaseSearch& operator=(const PhaseSearch&) = delete;
  virtual ~PhaseSearch() = default;

  /// Looks at about `budget` distances on each thread. True once it has ended.
  virtual bool step(int budget) = 0;
  /// How many moves past the shortest start it has looked.
  [[nodiscard]] virtual int depth() const = 0;
  /// Those that reach the goal, shortest first. A beam may find none.
  [[nodiscard]] virtual std::vector<PartialSolution> survivors() const = 0;

 protected:
  using States = std::array<Heuristic::State, most_heuristics>;
  static constexpr int no_move = 63;
  /// No phase needs this many moves. A search that gets so far is going round in circles.
  static constexpr int deepest = 32;

  [[nodiscard]] std::uint32_t start_count() const {
    return partials_.size() * phase_.variants.size();
  }
  /// How many moves more than the first it has behind it.
  [[nodiscard]] int depth_of_start(std::uint32_t start) const;
  /// Each heuristic's state. False if one of them says that the goal is out of reach.
  [[nodiscard]] bool read(std::uint32_t start, std::span<Heuristic::State> states) const;
  [[nodiscard]] PartialSolution extend(std::uint32_t start,
                                       std::span<const std::uint8_t> path) const;

  Threads& threads_;
  int size_;
  const Phase& phase_;
  SearchLimits limits_;
  std::size_t heuristic_count_;
  /// What may follow each move, and `no_move`: turns on one axis come in one order only.
  std::array<MoveBits, no_move + 1> followers_{};

 private:
  [[nodiscard]] Permutation stickers_of(std::uint32_t start) const;

  std::span<const PartialSolution> partials_;
};

}  // namespace quarterturn::big
