#pragma once

#include <optional>

#include "cube/cube.hpp"

namespace quarterturn {

/// A stretch of a run that can be played: from one RESET or loaded state to the next.
struct RunPart {
  Cube start;
  Moves moves;
};

/// Runs the scripts of Purdue's ECE 462. A script can be given in pieces of whole lines: all that
/// one piece leaves to the next is `cube()`.
class Ece462 {
 public:
  /// Solved, with yellow on top, red in front and green on the right.
  [[nodiscard]] static Cube first_cube();

  explicit Ece462(const Cube& cube = first_cube(), bool keeps_parts = false);

  /// Stops at the first bad line. What came before it has been done.
  [[nodiscard]] Result<void> run(std::string_view script);

  /// As it is now held.
  [[nodiscard]] Cube cube() const;
  [[nodiscard]] const std::string& output() const { return output_; }
  [[nodiscard]] const std::vector<RunPart>& parts() const { return parts_; }

 private:
  void load(const Cube& cube);
  void make(Move move);
  [[nodiscard]] Result<void> run_command(std::string_view command);

  Permutation stickers_;  ///< In the first hold, in which OUTPUT prints.
  Hold hold_;
  bool keeps_parts_;
  std::string output_;
  std::vector<RunPart> parts_;
};

}  // namespace quarterturn
