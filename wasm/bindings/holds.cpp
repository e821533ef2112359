// From one hold of a cube to another. Holds cross as six color letters in URFDLB order.

#include "notation/reholding.hpp"
#include "values.hpp"

namespace quarterturn::wire {
namespace {

Result<std::string> rewrite(const std::string& text, const NotationData& data,
                            const std::string& target_letters) {
  const auto notation = to_notation(data);
  if (!notation) return pass_on(notation);
  const auto target = parse_scheme(target_letters);
  if (!target) return pass_on(target);
  return rewrite_for_hold(text, *notation, *target);
}

Result<std::string> complete_hold(const std::string& scheme_text,
                                  const std::vector<std::string>& facings) {
  const auto scheme = parse_scheme(scheme_text);
  if (!scheme) return pass_on(scheme);
  return to_hold(*scheme, facings).transform(to_letters);
}

Result<std::vector<std::string>> holds_of(const std::string& scheme_text) {
  const auto scheme = parse_scheme(scheme_text);
  if (!scheme) return pass_on(scheme);
  std::vector<std::string> holds;
  for (const Hold& hold : scheme->all_holds()) holds.push_back(to_letters(hold));
  return holds;
}

}  // namespace

EMSCRIPTEN_BINDINGS(holds) {
  emscripten::register_type<Result<std::vector<std::string>>>("string[] | Failure");
  emscripten::function("completeHold", &complete_hold);
  emscripten::function("holdsOf", &holds_of);
  emscripten::function("rewriteForHold", &rewrite);
}

}  // namespace quarterturn::wire
