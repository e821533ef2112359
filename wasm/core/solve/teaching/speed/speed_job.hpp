#pragma once

#include "search/search.hpp"
#include "solve/teaching/speed/speed_method.hpp"

namespace quarterturn {

/// Solves a 3×3×3 by a speed method. It takes every shortest way through each step, and goes on
/// with those lines that have been the least work for the hands.
class SpeedJob : public Job {
 public:
  /// The first step is built on `side`; with none, on whichever turns out best.
  SpeedJob(search::PruningCache& cache, const SpeedMethod& method, Cube cube,
           std::optional<Face> side);

  void build_tables(int budget) override;
  void search(int budget) override;

 private:
  [[nodiscard]] const StepRule& rule() const { return method_.rules[rule_]; }
  void begin_search(const SearchedStep& step);
  void step_search(search::Search& search, int budget);
  void next_line();

  search::PruningCache& cache_;
  const SpeedMethod& method_;
  Cube cube_;
  std::size_t rule_ = 0;
  Lines lines_;
  std::size_t line_ = 0;
  Lines longer_lines_;
  std::optional<search::MoveSet> moves_;  ///< Of the rule.
  std::optional<search::Search> search_;
};

}  // namespace quarterturn
