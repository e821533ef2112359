#pragma once

#include "optimal/near_solved.hpp"
#include "tables/threads.hpp"

namespace quarterturn::optimal {

/// The large pruning table. It keeps some of the coordinate's flips, and each doubles its size. An
/// entry is the least distance of the values that share it, in two bits, as in Tomas Rokicki's
/// nxopt: `base` or less, one more, two more, or beyond.
class H48Table : public Table {
 public:
  /// A 32-bit address space has room for 1.9 GB, and the next would be 3.8.
  static constexpr int most_flips = sizeof(void*) == 4 ? 6 : 8;

  H48Table(const NearSolved& near, int flips, Threads& threads)
      : near_(near), flips_(flips), threads_(threads) {}

  [[nodiscard]] static constexpr Position entry_count(int flips) {
    return Position{H48::class_count} * H48::slicings_per_class << flips;
  }
  [[nodiscard]] static constexpr std::uint64_t bytes_with(int flips) {
    return entry_count(flips) / 4;
  }
  /// So that most entries are 2 or 3. One more costs thirteen times as much to build.
  [[nodiscard]] static constexpr int base_with(int flips) { return flips < 4 ? 8 : 9; }
  [[nodiscard]] static constexpr double effort_with(int flips) { return flips < 4 ? 80 : 1000; }

  [[nodiscard]] int flips() const { return flips_; }
  [[nodiscard]] int base() const { return base_with(flips_); }
  [[nodiscard]] const PackedEntries<2>& entries() const { return entries_; }
  /// A key without this many of its last bits is its entry's position.
  [[nodiscard]] int dropped_flips() const { return H48::flip_bits - flips_; }

  bool build(int budget) override;
  [[nodiscard]] double progress() const override { return 1.0 * next_class_ / H48::class_count; }
  [[nodiscard]] double effort() const override { return effort_with(flips_); }
  [[nodiscard]] std::vector<TableArray> arrays() override { return {entries_.array()}; }

 private:
  void fill(int class_number);

  const NearSolved& near_;
  int flips_;
  Threads& threads_;
  PackedEntries<2> entries_;
  int next_class_ = 0;
};

}  // namespace quarterturn::optimal
