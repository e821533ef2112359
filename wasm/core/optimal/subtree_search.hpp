#pragma once

#include "optimal/heuristic.hpp"

namespace quarterturn::optimal {

/// Face turns by their numbers.
using Turns = std::vector<int>;

/// One thread's depth-first search for the solutions of exactly one length that begin alike.
///
/// A solution is built from both ends, since its last turns, reversed, begin one of the inverse
/// position (as in NISS). Each node goes on at the end that has fewer turns to try. Nodes are
/// expanded a batch at a time, so that their cache misses overlap.
class SubtreeSearch {
 public:
  static constexpr int longest = 32;

  struct Root {
    PieceCube cube;  ///< What is left after the prefix.
    Turns prefix;
    TurnSet next_turns = all_turns;
    TurnSet allowed = all_turns;
    int length = 0;  ///< Of a whole solution. It is more than that of the prefix.
  };

  void start(const Root& root);
  [[nodiscard]] bool is_over() const { return stack_size_ == 0; }

  /// Expands one batch, and adds the solutions in it. Gives the number of look-ups.
  int step(const Heuristic& heuristic, std::vector<Turns>& solutions);

  /// The nodes since the start that were unusually close to the coordinate's goal.
  [[nodiscard]] int close_calls() const { return close_calls_; }

 private:
  static constexpr int batch_size = 64;
  static constexpr int most_probes = batch_size * face_turn_count;

  /// Each pair is by end: the solution's front, and its back.
  struct Node {
    std::array<PackedCube, 2> cubes;           ///< What is left to solve, and its inverse.
    std::array<std::uint8_t, longest> path{};  ///< The whole solution, with a gap in the middle.
    std::array<TurnSet, 2> turns{};            ///< That may come next.
    std::array<std::uint8_t, 2> bounds{};
    std::array<std::uint8_t, 2> made{};  ///< The number of turns.
    std::uint8_t remaining = 0;
    std::uint8_t end = 0;                          ///< Where it goes on.
    std::array<std::uint8_t, 6> inverse_bounds{};  ///< After a quarter turn of each face there.
  };
  struct Probe {
    std::uint8_t parent = 0;
    std::uint8_t turn = 0;
  };

  /// These give the number of their look-ups.
  int sift_by_inverses(const Heuristic& heuristic, int parent_count);
  int sift_children(const Heuristic& heuristic, int parent_count);
  void add_child(const Heuristic& heuristic, Probe probe, int bound, std::vector<Turns>& solutions);

  std::vector<Node> stack_;
  std::size_t stack_size_ = 0;
  int length_ = 0;
  /// By end and turn: what may come next at that end.
  std::array<std::array<TurnSet, face_turn_count>, 2> successors_{};
  int close_calls_ = 0;

  std::array<Node, batch_size> parents_;
  std::array<Probe, most_probes> probes_;
  std::array<H48::Product, most_probes> positions_;
  std::array<H48::Key, most_probes> keys_{};
  std::array<std::uint8_t, most_probes> bounds_{};
};

}  // namespace quarterturn::optimal
