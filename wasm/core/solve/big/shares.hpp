#pragma once

#include "tables/threads.hpp"

namespace quarterturn::big {

/// What threads write to lies this far apart, so that they do not take a cache line from each
/// other.
inline constexpr std::size_t cache_line = 64;

/// How many items fit into a step, if each thread has the `budget`.
[[nodiscard]] inline std::size_t items_for(const Threads& threads, int budget, int cost_of_one) {
  return static_cast<std::size_t>(threads.count()) * (budget / cost_of_one + 1);
}

/// Calls `work(share, item)` for each item below `count`. There is a share for each thread.
void in_shares(Threads& threads, std::size_t count, auto work) {
  threads.for_each(threads.count(), [&](int share) {
    const std::size_t end = count * (share + 1) / threads.count();
    for (std::size_t item = count * share / threads.count(); item < end; ++item) work(share, item);
  });
}

}  // namespace quarterturn::big
