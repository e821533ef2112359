#pragma once

#include "search/cubes/goals.hpp"
#include "search/cubes/moves.hpp"
#include "search/search.hpp"

namespace quarterturn::search {

/// A search on a cube, as people ask for it.
struct Question {
  GoalRequest goal;
  /// Families of moves, in the standard dialect.
  std::string moves = "U R F D L B";
  Metric metric = Metric::htm;
  /// Without it, all the shortest answers are given. With it, all up to this length.
  std::optional<int> max_length;
};

[[nodiscard]] Result<Search> search_cube(PruningCache& cache, const Cube& cube,
                                         const Question& question);

/// The numbers of the face turns, as bits, if the question is a sound one that the optimal solver
/// can answer: how five or six faces solve a 3×3×3 in the fewest turns.
[[nodiscard]] std::optional<std::uint32_t> turns_of_whole_solve(const Cube& cube,
                                                                const Question& question);

}  // namespace quarterturn::search
