#include "formats/check.hpp"

#include "formats/state.hpp"
#include "pieces/diagnosis.hpp"

namespace quarterturn {

Verdict check(std::string_view text, std::optional<Format> format) {
  const auto reading = read_state(text, format);
  if (!reading) return {false, {{ProblemCode::length, reading.error().message, {}}}};
  Verdict verdict{{}, diagnose(reading->painting)};
  if (!verdict.problems.empty() || reading->painting.size <= 3)
    verdict.solvable = verdict.problems.empty();
  return verdict;
}

}  // namespace quarterturn
