#pragma once

#include <optional>

#include "formats/layout.hpp"

namespace quarterturn {

/// The first line on which a course program's output is wrong.
struct Difference {
  int line = 0;          ///< From 1, not counting blank lines.
  std::string expected;  ///< Empty where the output goes on too long.
  std::string actual;    ///< Empty where it ends too soon.
  std::vector<int> columns;
  std::vector<int> spots;
};

/// White space within lines, blank lines and letter case make no difference.
[[nodiscard]] std::optional<Difference> first_difference(Format course, std::string_view expected,
                                                         std::string_view actual);

}  // namespace quarterturn
