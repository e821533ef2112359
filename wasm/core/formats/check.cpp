#include "formats/check.hpp"

#include "formats/state.hpp"
#include "pieces/diagnosis.hpp"
#include "pieces/repair.hpp"

namespace quarterturn {

Verdict check(std::string_view text, std::optional<Format> format) {
  const auto reading = read_state(text, format);
  if (!reading) return {false, {{ProblemCode::length, reading.error().message, {}}}};
  Verdict verdict{{}, diagnose(reading->painting)};
  if (!verdict.problems.empty() || reading->painting.size <= 3)
    verdict.solvable = verdict.problems.empty();
  return verdict;
}

std::vector<RepairedState> repairs_of(std::string_view text, std::optional<Format> format) {
  const auto reading = read_state(text, format);
  if (!reading || reading->painting.size > 3 || is_solvable(reading->painting)) return {};
  std::vector<std::string> symbols = reading->symbols;
  if (reading->format == Format::cs2030) {
    for (const std::string& label : reading->painting.names) symbols.push_back(label + ' ');
  }
  std::vector<RepairedState> states;
  for (const auto& [message, paints] : find_repairs(reading->painting)) {
    states.push_back(
        {message, write_symbols(reading->painting.size, paints, symbols, reading->format)});
  }
  return states;
}

}  // namespace quarterturn
