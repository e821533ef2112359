// Help with entering a real cube: repairs, forced stickers, and colors from a scan.

#include "formats/as_typed.hpp"
#include "formats/check.hpp"
#include "pieces/completion.hpp"
#include "scan/resolve.hpp"
#include "support/limits.hpp"
#include "values.hpp"

template <>
struct emscripten::internal::BindingType<quarterturn::RepairCode>
    : quarterturn::wire::AsName<quarterturn::RepairCode> {};

namespace quarterturn::wire {
namespace {

struct ScanData {
  std::string state;
  std::vector<int> doubtful;
};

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

Result<ScanData> resolve(const std::vector<double>& channels, bool is_in_ulfrbd_order) {
  std::vector<Rgb> readings;
  for (std::size_t i = 0; i + 2 < channels.size(); i += 3)
    readings.push_back({channels[i], channels[i + 1], channels[i + 2]});
  for (int size = limits::min_size; is_in_ulfrbd_order && size <= limits::max_size; ++size) {
    if (sticker_count(size) != std::ssize(readings)) continue;
    const std::vector<Rgb> given = readings;
    auto next = given.begin();
    for (const int spot : reading_order(Format::ulfrbd, size)) readings[spot] = *next++;
  }
  const auto resolved = resolve_colors(readings);
  if (!resolved) return pass_on(resolved);
  ScanData data{{}, resolved->doubtful};
  for (const Color color : resolved->colors) data.state += letter(color);
  return data;
}

}  // namespace

EMSCRIPTEN_BINDINGS(entry) {
  emscripten::register_type<std::vector<double>>("readonly number[]");
  emscripten::register_type<RepairCode>("import('../types.ts').RepairCode");
  record<RepairedState>("RepairedState")
      .field("code", &RepairedState::code)
      .field("message", &RepairedState::message)
      .field("state", &RepairedState::state);
  emscripten::register_type<Result<std::vector<RepairedState>>>("RepairedState[] | Failure");
  record<ScanData>("ScanData")
      .field("state", &ScanData::state)
      .field("doubtful", &ScanData::doubtful);
  emscripten::function("repairs", &repair);
  emscripten::function("colorsAsTyped", &typed_colors);
  emscripten::function("fillForced", &fill);
  emscripten::function("isContradictory", &contradicts);
  emscripten::function("resolveColors", &resolve);
}

}  // namespace quarterturn::wire
