// Help with entering a real cube: repairs, and forced stickers.

#include "formats/as_typed.hpp"
#include "formats/check.hpp"
#include "pieces/completion.hpp"
#include "values.hpp"

template <>
struct emscripten::internal::BindingType<quarterturn::RepairCode>
    : quarterturn::wire::AsName<quarterturn::RepairCode> {};

namespace quarterturn::wire {
namespace {

Result<std::vector<RepairedState>> repair(const std::string& text, const std::string& format_name) {
  const auto format = to_format(format_name);
  if (!format) return pass_on(format);
  return repairs_of(text, *format);
}

std::string typed_colors(const std::string& text) { return colors_as_typed(text); }

std::vector<int> fill(int size, const std::vector<int>& paints) {
  return fill_forced(size, paints);
}

bool contradicts(int size, const std::vector<int>& paints) {
  return is_contradictory(size, paints);
}

}  // namespace

EMSCRIPTEN_BINDINGS(entry) {
  emscripten::register_type<RepairCode>("import('../types.ts').RepairCode");
  record<RepairedState>("RepairedState")
      .field("code", &RepairedState::code)
      .field("message", &RepairedState::source)
      .field("state", &RepairedState::state);
  emscripten::register_type<Result<std::vector<RepairedState>>>("RepairedState[] | Failure");
  emscripten::function("repairs", &repair);
  emscripten::function("colorsAsTyped", &typed_colors);
  emscripten::function("fillForced", &fill);
  emscripten::function("isContradictory", &contradicts);
}

}  // namespace quarterturn::wire
