#include "formats/check.hpp"

#include "formats/state.hpp"
#include "pieces/diagnosis.hpp"

namespace quarterturn {

Verdict check(std::string_view text, std::optional<Format> format) {
  const auto parsed = read_state(text, format);
  if (!parsed) return {false, {Problem::of(ProblemCode::length, parsed.error().source)}};
  return check(parsed->painting);
}

Verdict check(const Painting& painting) {
  std::vector<Problem> problems = diagnose(painting);
  return {problems.empty(), std::move(problems)};
}

std::vector<RepairedState> repairs_of(std::string_view text, std::optional<Format> format) {
  const auto parsed = read_state(text, format);
  if (!parsed || is_solvable(parsed->painting)) return {};
  std::vector<std::string> symbols = parsed->symbols;
  if (parsed->format == Format::cs2030) {
    for (const Message& label : parsed->painting.names) symbols.push_back(label.english() + ' ');
  }
  std::vector<RepairedState> states;
  for (const auto& [code, message, paints] : find_repairs(parsed->painting)) {
    states.push_back({message.english(),
                      write_symbols(parsed->painting.size, paints, symbols, parsed->format), code,
                      message});
  }
  return states;
}

}  // namespace quarterturn
