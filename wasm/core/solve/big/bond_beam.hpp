#pragma once

#include "solve/big/beam_levels.hpp"
#include "solve/big/bonds.hpp"

namespace quarterturn::big {

/// A beam search for the solved cube itself, which keeps the positions with the fewest broken
/// bonds. It needs no tables, and mostly finds its way from ten turns or fewer.
class BondBeam {
 public:
  /// Only solutions of fewer moves than `to_beat` count.
  BondBeam(Threads& threads, const Cube& cube, int width, int to_beat, std::uint32_t salt);

  /// Takes about as long as `budget` positions of another search, on each thread. True once it has
  /// ended.
  bool step(int budget);
  /// In outer and wide turns.
  [[nodiscard]] std::optional<Moves> solution() const;
  /// The least that it has come to, from 0 to 1.
  [[nodiscard]] double least_disorder() const { return 1.0 * least_disorder_ / bonds_.most(); }

 private:
  struct Position {
    Look look;
    std::uint8_t length;  ///< A turn of inner layers counts as two.
  };

  void expand(int share, std::uint32_t parent);
  /// True if the search ends with it.
  bool end_level();
  void admit_candidates(int budget);
  [[nodiscard]] Moves turns_to(std::uint32_t origin) const;

  Threads& threads_;
  int size_;
  int to_beat_;
  std::uint32_t salt_;
  Bonds bonds_;
  Moves turns_;
  std::vector<Permutation> effects_;
  /// An origin is the parent times the number of turns, plus the turn.
  BeamLevels<Position> levels_;
  Shortlist shortlist_;
  std::size_t next_parent_ = 0;
  bool is_admitting_ = false;
  int least_disorder_;
  int level_of_least_ = 0;
};

}  // namespace quarterturn::big
