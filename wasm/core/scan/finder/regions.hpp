#pragma once

#include <functional>

#include "scan/finder/pyramid.hpp"

namespace quarterturn::finder {

/// Pixels of one row, from `left` up to but not including `right`.
struct Run {
  int row;
  int left;
  int right;
};

/// Shows `visit` each connected area in which the color hardly changes, as runs in reading order.
/// No one limit on the change suits both a dark picture and a noisy one, so several are tried, and
/// most areas come more than once. Specks and long strips are left out.
void for_each_plain_region(const Raster& raster,
                           const std::function<void(std::span<const Run>)>& visit);

}  // namespace quarterturn::finder
