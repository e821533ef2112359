#include "optimal/h48_table.hpp"

#include <algorithm>

namespace quarterturn::optimal {

/// Values that share an entry have different neighbors, so a breadth-first search over the entries
/// would be wrong. Instead every path of the last few turns is tried. Taken a class at a time,
/// those all end in one stretch of the table, which fits in the cache and is one thread's alone.
bool H48Table::build(int /*budget*/) {
  if (entries_.empty()) entries_.assign(entry_count(flips_), PackedEntries<2>::highest);
  // Enough of them for the threads to end at about the same time.
  const int classes = std::min(8 * threads_.count(), H48::class_count - next_class_);
  threads_.for_each(classes, [this](int task) { fill(next_class_ + task); });
  next_class_ += classes;
  return next_class_ == H48::class_count;
}

void H48Table::fill(int class_number) {
  const int dropped = dropped_flips();
  const Position first = H48::key(class_number, 0) >> dropped;
  // The farthest first, since the nearer ones must replace them.
  for (int distance = base() + 2; distance >= 0; --distance) {
    const int entry = std::max(distance - base(), 0);
    const int from = std::min(distance, NearSolved::radius);
    near_.for_each_beyond(class_number, from, distance - from, [&](auto keys) {
      entries_.set_each(keys, [=](H48::EdgeKey key) { return first + (key >> dropped); }, entry);
    });
  }
}

}  // namespace quarterturn::optimal
