#pragma once

#include <memory>

#include "solve/big/frame.hpp"
#include "solve/big/guides/guide.hpp"

namespace quarterturn::big {

/// What a person can see that some phases in a row have achieved.
enum class Milestone : std::uint8_t { two_colors, all_colors, inner_edges, edges };

/// Another way to look at a cube that needs no turn: held differently, or with other pieces playing
/// the parts that a phase asks for.
struct Variant {
  Permutation renaming;  ///< Of the stickers' homes.
  Moves rotation;
};

/// A guide, and how much each of its distances counts against a position in a beam.
struct Advice {
  const Guide* guide = nullptr;
  std::array<std::uint16_t, 32> costs{};
  /// With more moves left than this, a deepening search wants the guide to be ahead: it counts only
  /// every second of the others. That loses a few ways, and spares it far more positions.
  int ahead_from = 32;
};

/// How hard a phase is searched.
struct Breadth {
  /// Positions that a beam keeps at each length. With none, every way is tried, shortest first.
  int width = 0;
  int survivors = 0;  ///< Ways to the goal that are handed to the next phase.
  int slack = 0;      ///< How much longer than the shortest one they may be.
};

inline constexpr int most_guides = 6;

/// One step of a reduction: a goal, as guides that must all reach 0, and the moves to get there.
struct Phase {
  Milestone milestone = Milestone::edges;
  Moves moves;
  MoveSet later_moves = 0;  ///< Those that the following phases may make too.
  std::vector<Variant> variants;
  std::vector<Advice> advice;
  Breadth breadth;
  /// The guides and their coordinates, each after all that it needs.
  std::vector<std::unique_ptr<Table>> tables;
};

/// A cube part of the way through a reduction.
struct Way {
  Permutation stickers;  ///< As the phases see it, after their variants.
  Frame frame;
  Moves moves;                  ///< Of the real cube.
  std::vector<int> phase_ends;  ///< How many of the moves had been made by each.
};

}  // namespace quarterturn::big
