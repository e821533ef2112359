#include "group/pattern_search.hpp"

#include <algorithm>

namespace quarterturn {
namespace {

/// Each place's orbit and mark, sorted.
std::vector<std::pair<int, int>> marks_by_orbit(const Pattern& pattern,
                                                std::span<const int> orbits) {
  std::vector<std::pair<int, int>> marks(pattern.size());
  for (std::size_t place = 0; place < pattern.size(); ++place)
    marks[place] = {orbits[place], pattern[place]};
  std::ranges::sort(marks);
  return marks;
}

}  // namespace

PatternSearch::PatternSearch(const Subgroup& group, std::vector<Pattern> starts, Pattern goal)
    : group_(group), goal_(std::move(goal)), orbits_(group.degree()) {
  for (Pattern& start : starts) stack_.push_back({std::move(start), 0});
}

std::optional<bool> PatternSearch::step(int budget) {
  for (; budget > 0; --budget) {
    if (stack_.empty()) return false;
    const Node node = std::move(stack_.back());
    stack_.pop_back();
    if (node.pattern == goal_) return true;
    if (has_marks_for_goal(node)) push_children(node);
  }
  return std::nullopt;
}

bool PatternSearch::has_marks_for_goal(const Node& node) {
  std::vector<int>& orbits = orbits_[node.place];
  if (orbits.empty()) orbits = group_.orbits(node.place);
  return marks_by_orbit(node.pattern, orbits) == marks_by_orbit(goal_, orbits);
}

void PatternSearch::push_children(const Node& node) {
  for (int point = node.place; point < group_.degree(); ++point) {
    const Permutation* element = group_.bringing(point, node.place);
    if (element == nullptr || node.pattern[point] != goal_[node.place]) continue;
    Node child{Pattern(goal_.size()), node.place + 1};
    for (int place = 0; place < group_.degree(); ++place)
      child.pattern[place] = node.pattern[element->source(place)];
    stack_.push_back(std::move(child));
  }
}

}  // namespace quarterturn
