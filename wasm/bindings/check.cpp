// Checking states. Both the model and the solver module offer it.

#include "formats/check.hpp"

#include "pieces/diagnosis.hpp"
#include "wire.hpp"

namespace quarterturn::wire {
namespace {

struct ProblemData {
  std::string code;
  std::string message;
  std::vector<int> stickers;
};

struct VerdictData {
  bool is_certain = true;
  std::vector<ProblemData> problems;
};

Result<VerdictData> check_text(const std::string& text, const std::string& format_name) {
  const auto format = parse_format(format_name);
  if (!format && !format_name.empty()) return pass_on(format);
  const Verdict verdict = check(text, format ? std::optional(*format) : std::nullopt);
  VerdictData data{verdict.solvable.has_value(), {}};
  for (const auto& [code, message, stickers] : verdict.problems) {
    data.problems.push_back({std::string(name(code)), message, stickers});
  }
  return data;
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  record<ProblemData>("ProblemData")
      .field("code", &ProblemData::code)
      .field("message", &ProblemData::message)
      .field("stickers", &ProblemData::stickers);
  record<VerdictData>("VerdictData")
      .field("isCertain", &VerdictData::is_certain)
      .field("problems", &VerdictData::problems);
  emscripten::function("check", &check_text);
}

}  // namespace quarterturn::wire
