#include "optimal/heuristic.hpp"

namespace quarterturn::optimal {

/// Nearly every look-up misses the cache, and WebAssembly cannot prefetch. So the entries are read
/// in a loop that does nothing else, where dozens of misses are under way at once.
void Heuristic::estimate(std::span<const H48::Product> positions, H48::Key* keys,
                         std::uint8_t* bounds) const {
  const std::size_t count = positions.size();
  if (table_ == nullptr) {
    h48_.keys_of(positions, keys, {});
    for (std::size_t i = 0; i < count; ++i) bounds[i] = near_.bound(keys[i]);
    return;
  }
  const int dropped = table_->dropped_flips();
  const int base = table_->base();
  const std::uint8_t* const bytes = table_->entries().data();
  h48_.keys_of(positions, keys, {bytes, dropped + 2});
  for (std::size_t i = 0; i < count; ++i) bounds[i] = bytes[keys[i] >> (dropped + 2)];
  for (std::size_t i = 0; i < count; ++i) {
    const int entry = PackedEntries<2>::entry_in(bounds[i], keys[i] >> dropped);
    bounds[i] = entry == 0 ? near_.bound(keys[i]) : base + entry;
  }
}

}  // namespace quarterturn::optimal
