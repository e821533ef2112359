#pragma once

#include "optimal/subtree_search.hpp"

namespace quarterturn::optimal {

/// Splits the search for a cube's solutions by their first turns. Where the cube is symmetric, so
/// are its solutions, and of the openings that are each other's images only one is searched.
class Openings {
 public:
  Openings(const PieceCube& cube, TurnSet allowed);

  /// Each solution begins with an image of exactly one of these. They have `length` turns, or one
  /// more where the last two commute.
  [[nodiscard]] std::vector<Turns> of_length(int length) const;
  [[nodiscard]] SubtreeSearch::Root root_after(const Turns& opening, int solution_length) const;

  /// These solutions and their images, in order, and each once.
  [[nodiscard]] std::vector<Turns> with_images(std::span<const Turns> solutions) const;

 private:
  void add_each(Turns& opening, int length, std::vector<Turns>& all) const;

  PieceCube cube_;
  TurnSet allowed_;
  /// What each of the cube's symmetries, other than the identity, makes of each turn.
  std::vector<std::array<std::uint8_t, face_turn_count>> symmetries_;
};

}  // namespace quarterturn::optimal
