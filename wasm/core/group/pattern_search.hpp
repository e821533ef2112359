#pragma once

#include "group/subgroup.hpp"

namespace quarterturn {

/// A mark for each place. Marks may repeat.
using Pattern = std::vector<int>;

/// Whether some element of a group rearranges one of several patterns into another. It settles one
/// place for each level of the group, and goes back where alike marks left a choice.
class PatternSearch {
 public:
  /// The group must be built, and outlive the search.
  PatternSearch(const Subgroup& group, std::vector<Pattern> starts, Pattern goal);

  /// Tries about `budget` choices. Nothing comes back until the answer is known.
  [[nodiscard]] std::optional<bool> step(int budget);

 private:
  /// A pattern that agrees with the goal before `place`.
  struct Node {
    Pattern pattern;
    int place = 0;
  };

  /// Whether each orbit of the elements that are left has the marks that the goal needs there.
  [[nodiscard]] bool has_marks_for_goal(const Node& node);
  void push_children(const Node& node);

  const Subgroup& group_;
  Pattern goal_;
  std::vector<Node> stack_;
  std::vector<std::vector<int>> orbits_;  ///< By level, each made when it is first needed.
};

}  // namespace quarterturn
