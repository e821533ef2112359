#pragma once

#include "solve/big/phase.hpp"

namespace quarterturn::big {

/// A beam search through one phase, resumable. Of all positions after so many moves it keeps those
/// that its guides like best, and goes on from them. Each start joins in at its own length, so a
/// way that took longer so far must look better to stay.
class Beam {
 public:
  /// The starts must be sorted by length. They and the phase must outlive the search. The salt
  /// decides among positions that look equally good.
  Beam(int size, const Phase& phase, std::span<const Way> starts, Breadth breadth,
       std::uint32_t salt);

  /// Looks at about `budget` distances. True once it has ended.
  bool step(int budget);
  /// How many moves it has looked ahead so far.
  [[nodiscard]] int depth() const { return static_cast<int>(levels_.size()); }
  /// The ways to the goal, shortest first. There are none if the beam lost its way.
  [[nodiscard]] std::vector<Way> survivors() const;

 private:
  /// How a position came about: by a move from one that is a move shorter, or as a start.
  struct Origin {
    static constexpr int no_move = 63;
    std::uint32_t parent : 26;  ///< For a start, its number times the variants, plus its variant.
    std::uint32_t move : 6;
  };
  /// Cost, chance and origin, from the high bits to the low ones. The least is the best.
  using Candidate = std::uint64_t;
  struct Arrival {
    int level;
    Candidate candidate;
  };
  enum class Task : std::uint8_t { expand, read_starts, admit };

  void expand(std::uint32_t parent);
  void read_start(std::uint32_t number);
  void consider(std::uint32_t cost, Origin origin);
  void drop_worst_candidates();
  void admit(Candidate candidate);
  [[nodiscard]] bool end_level();
  [[nodiscard]] bool is_new(std::span<const Guide::State> states);
  [[nodiscard]] bool read_states(std::uint32_t start, std::span<Guide::State> states) const;
  [[nodiscard]] Way way_to(Arrival arrival) const;

  int size_;
  const Phase& phase_;
  std::span<const Way> starts_;
  Breadth breadth_;
  std::uint32_t salt_;
  std::size_t guide_count_;
  /// For each guide and distance: its cost, and a mark if the goal is not reached.
  std::vector<std::array<std::uint32_t, 32>> costs_;
  /// For each move, a bit for each that may follow it: turns on one axis come in one order only.
  std::array<std::uint64_t, Origin::no_move + 1> followers_{};

  /// The positions that were kept, by length from that of the shortest start.
  std::vector<std::vector<Origin>> levels_;
  std::vector<Guide::State> states_;  ///< Of the last level, a row of guides for each position.
  std::vector<Origin> admitted_;      ///< The next level, and its states.
  std::vector<Guide::State> admitted_states_;
  std::vector<Candidate> candidates_;
  Candidate worst_candidate_ = ~Candidate{0};
  /// Fingerprints of positions that were kept, each with a count. A newer one may push one out.
  std::vector<std::uint64_t> seen_;
  std::vector<Arrival> arrivals_;

  Task task_ = Task::read_starts;
  std::uint32_t next_ = 0;        ///< The parent to expand, or the candidate to admit.
  std::uint32_t next_start_ = 0;  ///< Counted as in `Origin`.
};

}  // namespace quarterturn::big
