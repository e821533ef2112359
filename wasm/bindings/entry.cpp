// Help with entering a real cube: repairs, forced stickers, and colors from a scan.

#include "formats/check.hpp"
#include "formats/state.hpp"
#include "pieces/completion.hpp"
#include "scan/resolve.hpp"
#include "wire.hpp"

namespace quarterturn::wire {
namespace {

struct ScanData {
  std::string state;
  std::vector<int> doubtful;
};

std::vector<RepairedState> repair(const std::string& text, const std::string& format_name) {
  const auto format = parse_format(format_name);
  return repairs_of(text, format ? std::optional(*format) : std::nullopt);
}

/// A color letter for each sticker of a text that may be no cube, and "?" for a stray symbol.
std::string colors_as_typed(const std::string& text) {
  std::string letters;
  if (const auto reading = read_state(text, {})) {
    for (const int paint : reading->painting.paints)
      letters += paint < Painting::colors ? color_letters[paint] : '?';
  }
  return letters;
}

std::vector<int> fill(int size, const std::vector<int>& paints) {
  return fill_forced(size, paints);
}

bool contradicts(int size, const std::vector<int>& paints) {
  return is_contradictory(size, paints);
}

Result<ScanData> resolve(const std::vector<double>& channels) {
  std::vector<Rgb> readings;
  for (std::size_t i = 0; i + 2 < channels.size(); i += 3)
    readings.push_back({channels[i], channels[i + 1], channels[i + 2]});
  const auto resolved = resolve_colors(readings);
  if (!resolved) return pass_on(resolved);
  ScanData data{{}, resolved->doubtful};
  for (const Color color : resolved->colors) data.state += letter(color);
  return data;
}

}  // namespace

EMSCRIPTEN_BINDINGS(entry) {
  emscripten::register_type<std::vector<double>>("readonly number[]");
  record<RepairedState>("RepairedState")
      .field("message", &RepairedState::message)
      .field("state", &RepairedState::state);
  record<ScanData>("ScanData")
      .field("state", &ScanData::state)
      .field("doubtful", &ScanData::doubtful);
  emscripten::function("repairs", &repair);
  emscripten::function("colorsAsTyped", &colors_as_typed);
  emscripten::function("fillForced", &fill);
  emscripten::function("isContradictory", &contradicts);
  emscripten::function("resolveColors", &resolve);
}

}  // namespace quarterturn::wire
