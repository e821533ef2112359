#pragma once

#include "solve/big/guides/coordinate.hpp"
#include "solve/big/phase.hpp"

namespace quarterturn::big {

/// How much a guide's distance counts against a position. The power is well above 1, because the
/// guides must all arrive together: one that is nearly there is of little use while another is far.
struct Weight {
  double at_five_moves = 100;
  double power = 3.5;
};

/// Puts a phase together, so that a plan reads as a list of goals.
class PhaseBuilder {
 public:
  /// `later` are the moves that the following phases may make.
  PhaseBuilder(int size, Milestone milestone, Moves moves, std::span<const Move> later = {});

  /// Besides the solved cube, it counts as solved after this rotation. Call it before `coordinate`.
  void accept_rotated(Move rotation);
  /// Without any, a phase takes each cube as it comes.
  void add_variants(std::vector<Variant> variants) { phase_.variants = std::move(variants); }

  const Coordinate* coordinate(Aspect aspect);
  /// A table of the coordinates together.
  void add_product(Weight weight, std::vector<const Coordinate*> coordinates);
  /// The guide gets `arguments`, and then the phase's moves.
  template <class Kind, class... Arguments>
  void add(Weight weight, const Arguments&... arguments) {
    adopt(weight, std::make_unique<Kind>(arguments..., phase_.moves));
  }

  /// For the guide that was added last: see `Advice::ahead_from`.
  void keep_ahead_from(int moves_left) { phase_.advice.back().ahead_from = moves_left; }

  [[nodiscard]] Phase finish(Breadth breadth);

 private:
  void adopt(Weight weight, std::unique_ptr<Guide> guide);

  int size_;
  Phase phase_;
  std::vector<Permutation> goals_;
};

}  // namespace quarterturn::big
