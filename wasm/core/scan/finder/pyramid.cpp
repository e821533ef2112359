#include "scan/finder/pyramid.hpp"

#include <algorithm>

namespace quarterturn::finder {
namespace {

/// A 7×7×7 that fills a fifth of this has 14 pixels a sticker.
constexpr double working_side = 480;
constexpr double longest_working_side = 1280;
constexpr double most_enlargement = 2;
constexpr int least_level_side = 16;

double working_scale(const Picture& picture) {
  const auto [shorter, longer] = std::minmax(picture.width, picture.height);
  return std::max({shorter / working_side, longer / longest_working_side, 1 / most_enlargement});
}

/// For each new pixel along one side, the `taps` old pixels that are averaged.
std::vector<std::size_t> taps_along(int new_side, double scale, int taps) {
  std::vector<std::size_t> sources(static_cast<std::size_t>(new_side) * taps);
  for (std::size_t tap = 0; tap < sources.size(); ++tap)
    sources[tap] = static_cast<std::size_t>((static_cast<double>(tap) + 0.5) * scale / taps);
  return sources;
}

/// Averages at most nine pixels into one, so a huge photo takes no longer than a large one.
template <int taps>
Raster resampled(std::span<const std::uint8_t> bytes, int channels, int width, int height,
                 double scale) {
  Raster raster{static_cast<int>(width / scale), static_cast<int>(height / scale), 1, {}};
  raster.rgb.resize(std::size_t{3} * raster.width * raster.height);
  const std::vector<std::size_t> columns = taps_along(raster.width, scale, taps);
  const std::vector<std::size_t> rows = taps_along(raster.height, scale, taps);
  auto out = raster.rgb.begin();
  for (int y = 0; y < raster.height; ++y) {
    for (int x = 0; x < raster.width; ++x) {
      std::array<int, 3> sum{};
      for (int tap = 0; tap < taps * taps; ++tap) {
        const std::size_t pixel =
            rows[y * taps + tap / taps] * width + columns[x * taps + tap % taps];
        for (int channel = 0; channel < 3; ++channel)
          sum[channel] += bytes[channels * pixel + channel];
      }
      for (const int part : sum) *out++ = (part + taps * taps / 2) / (taps * taps);
    }
  }
  return raster;
}

Raster base_of(const Picture& picture, double scale) {
  const auto& [width, height, rgba] = picture;
  if (scale == 1) return resampled<1>(rgba, 4, width, height, scale);
  if (scale <= 2.5) return resampled<2>(rgba, 4, width, height, scale);
  return resampled<3>(rgba, 4, width, height, scale);
}

}  // namespace

Shade Raster::shade_at(Pixel place) const {
  const double fineness = 1.0 / coarseness;
  const double x = std::clamp(place.x * fineness - 0.5, 0.0, width - 1.001);
  const double y = std::clamp(place.y * fineness - 0.5, 0.0, height - 1.001);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const auto right_share = static_cast<float>(x - left);
  const auto lower_share = static_cast<float>(y - top);
  const auto along_row = [&](int at) { return rgb[at] + right_share * (rgb[at + 3] - rgb[at]); };
  Shade shade;
  for (int channel = 0; channel < 3; ++channel) {
    const int at = 3 * (top * width + left) + channel;
    const float upper = along_row(at);
    shade[channel] = upper + lower_share * (along_row(at + 3 * width) - upper);
  }
  return shade;
}

Pyramid::Pyramid(const Picture& picture) : scale_(working_scale(picture)) {
  if (!picture.is_whole() || std::min(picture.width, picture.height) < least_level_side * scale_)
    return;
  levels_.push_back(base_of(picture, scale_));
  while (std::min(levels_.back().width, levels_.back().height) >= 2 * least_level_side) {
    const Raster& finer = levels_.back();
    Raster half = resampled<2>(finer.rgb, 3, finer.width, finer.height, 2);
    half.coarseness = 2 * finer.coarseness;
    levels_.push_back(std::move(half));
  }
}

const Raster& Pyramid::level_for(double pixel_side) const {
  std::size_t level = 0;
  while (level + 1 < levels_.size() && levels_[level + 1].coarseness <= pixel_side) ++level;
  return levels_[level];
}

bool Pyramid::contains(Pixel place) const {
  return place.x >= 0 && place.y >= 0 && place.x <= levels_[0].width &&
         place.y <= levels_[0].height;
}

int Pyramid::shorter_side() const { return std::min(levels_[0].width, levels_[0].height); }

}  // namespace quarterturn::finder
