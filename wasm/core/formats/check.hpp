#pragma once

#include "formats/reading.hpp"

namespace quarterturn {

struct Verdict {
  std::optional<bool> solvable;  ///< Unknown above size 3, where only the counts are checked.
  std::vector<Problem> problems;
};

/// What, if anything, keeps a text from being a solvable cube.
[[nodiscard]] Verdict check(std::string_view text, std::optional<Format> format = {});

}  // namespace quarterturn
