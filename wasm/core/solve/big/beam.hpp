#pragma once

#include "solve/big/beam_levels.hpp"
#include "solve/big/phase_search.hpp"

namespace quarterturn::big {

/// A beam search through one phase, resumable. Of all positions after so many moves it keeps those
/// that its heuristics like best, and goes on from them. Each start joins in at its own length, so
/// a way that took longer so far must look better to stay.
class Beam : public PhaseSearch {
 public:
  /// The salt decides among positions that look equally good.
  Beam(Threads& threads, int size, const Phase& phase, std::span<const PartialSolution> partials,
       SearchLimits limits, std::uint32_t salt);

  bool step(int budget) override;
  [[nodiscard]] int depth() const override { return levels_.count(); }
  [[nodiscard]] std::vector<PartialSolution> survivors() const override;

 private:
  /// How a position came about: by a move from one that is a move shorter, or as a start.
  struct Origin {
    std::uint32_t parent : 26;  ///< For a start, its number.
    std::uint32_t move : 6;
  };
  struct Arrival {
    int level;
    Candidate candidate;
  };
  enum class Task : std::uint8_t { expand, read_starts, admit };

  void expand_level(int budget);
  void expand(int share, std::uint32_t parent);
  /// How many starts join in at this level or before.
  [[nodiscard]] std::size_t due_starts() const;
  void read_starts(int budget);
  void read_start(int share, std::uint32_t number);
  void consider(int share, std::uint32_t cost, Origin origin);
  [[nodiscard]] bool has_ended() const;
  void admit_candidates(int budget);
  /// Fills in a position's states, and gives their fingerprint.
  [[nodiscard]] std::uint64_t work_out(Origin origin, std::span<Heuristic::State> states) const;
  [[nodiscard]] PartialSolution partial_to(Arrival arrival) const;

  std::uint32_t salt_;
  /// For each heuristic and distance: its cost, and a mark if the goal is not reached.
  std::vector<std::array<std::uint32_t, 32>> costs_;

  /// By length from that of the shortest start. A row has each heuristic's state.
  BeamLevels<Heuristic::State> levels_;
  Shortlist shortlist_;
  std::mutex arrivals_mutex_;
  std::vector<Arrival> arrivals_;  ///< By level.

  Task task_ = Task::read_starts;
  std::size_t next_parent_ = 0;
  std::size_t next_start_ = 0;
};

}  // namespace quarterturn::big
