#pragma once

#include <memory>

#include "cases/case_book.hpp"
#include "cube/hold.hpp"

namespace quarterturn {

struct StepRule;

struct PlannedStep {
  std::shared_ptr<const PlannedStep> previous;
  const StepRule* rule = nullptr;
  Hold frame;  ///< That of its line, once it is set up.
  Moves setup;
  Moves sequence;
  const CaseBook::Entry* known_case = nullptr;
  std::vector<int> homes;  ///< Of the stickers that it is about.
};

/// One way to have got so far with a speed method. Lines share the steps that they have in common.
struct Line {
  /// The colors that the sides will have. In Roux's method the centers may say otherwise.
  Hold frame;
  Permutation homes;        ///< Of each spot's sticker, in that frame.
  Moves rotation;           ///< Counted as made, but not yet written into a step.
  std::string_view solved;  ///< The pieces of the last goal that was searched for.
  double effort = 0;
  std::shared_ptr<const PlannedStep> last;

  /// After so many quarter turns of the whole cube, like y.
  [[nodiscard]] Line spun(int quarters) const;
  /// Fills in the step's `previous` and `frame`. One without moves is left out.
  [[nodiscard]] Line then(PlannedStep step) const;

  [[nodiscard]] bool has_home(std::span<const int> spots) const;
};

using Lines = std::vector<Line>;

}  // namespace quarterturn
