#pragma once

#include "cube/cube.hpp"
#include "pieces/slots.hpp"
#include "solve/job.hpp"

namespace quarterturn {

/// A step as a method tells it.
struct Instruction {
  Message piece;
  std::vector<int> stickers;  ///< The piece's, by identity.
  Moves setup;
  Message notation;  ///< The sequence's name as a macro, or its bracket form.
  Moves sequence;
  Message why;
  Message sequence_name;
  std::optional<Recognition> recognition;  ///< With its stickers by identity.
};

/// Writes down a solution in stages and steps, and follows the cube as it goes.
class Lesson {
 public:
  explicit Lesson(const Cube& cube) : starts_(cube.stickers().inverse()), cube_(cube) {
    solution_.size = cube.size();
  }

  [[nodiscard]] const Cube& cube() const { return cube_; }

  /// `stickers` are those that matter in this stage, by identity.
  void begin_stage(const Message& name, const Message& goal, std::span<const int> stickers);
  void add(Instruction instruction);

  /// The identities of the stickers of the piece that belongs in a slot when the cube is held so.
  [[nodiscard]] std::vector<int> stickers_of(PieceKind kind, int slot, const Hold& hold) const;
  /// The same for the stickers that belong on these spots.
  [[nodiscard]] std::vector<int> stickers_from(std::span<const int> homes, const Hold& hold) const;
  /// "white and green edge".
  [[nodiscard]] static Message piece_name(PieceKind kind, int slot, const Hold& hold);

  [[nodiscard]] Solution take() { return std::move(solution_); }

 private:
  [[nodiscard]] std::vector<int> at_start(std::span<const int> identities) const;

  Permutation starts_;
  Cube cube_;
  Solution solution_;
};

}  // namespace quarterturn
