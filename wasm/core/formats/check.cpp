#include "formats/check.hpp"

#include "formats/state.hpp"
#include "pieces/diagnosis.hpp"

namespace quarterturn {

Verdict check(std::string_view text, std::optional<Format> format) {
  const auto reading = read_state(text, format);
  if (!reading) return {false, {Problem::of(ProblemCode::length, reading.error().source)}};
  const Painting& painting = reading->painting;
  if (painting.size > 3) {
    if (painting.has_right_counts()) return {};
    return {false, {color_count_problem(painting)}};
  }
  std::vector<Problem> problems = diagnose(painting);
  return {problems.empty(), std::move(problems)};
}

std::vector<RepairedState> repairs_of(std::string_view text, std::optional<Format> format) {
  const auto reading = read_state(text, format);
  if (!reading || reading->painting.size > 3 || is_solvable(reading->painting)) return {};
  std::vector<std::string> symbols = reading->symbols;
  if (reading->format == Format::cs2030) {
    for (const Message& label : reading->painting.names) symbols.push_back(label.english() + ' ');
  }
  std::vector<RepairedState> states;
  for (const auto& [code, message, paints] : find_repairs(reading->painting)) {
    states.push_back({message.english(),
                      write_symbols(reading->painting.size, paints, symbols, reading->format), code,
                      message});
  }
  return states;
}

}  // namespace quarterturn
