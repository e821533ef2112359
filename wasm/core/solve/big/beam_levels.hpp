#pragma once

#include <algorithm>
#include <bit>
#include <utility>

#include "solve/big/shortlist.hpp"

namespace quarterturn::big {

/// Adds a word to a position's fingerprint, which starts at 0.
[[nodiscard]] inline std::uint64_t fingerprint_with(std::uint64_t fingerprint, std::uint64_t word) {
  return (std::rotl(fingerprint, 32) ^ word) * 0x9E3779B97F4A7C15;
}

/// What a beam has kept: how each position came about, and for those of the last level a row of
/// entries that describes it.
template <class Entry>
class BeamLevels {
 public:
  BeamLevels(Threads& threads, std::size_t width, std::size_t row_size)
      : threads_(threads), width_(width), row_size_(row_size), seen_(std::bit_ceil(width * 8)) {}

  [[nodiscard]] int count() const { return static_cast<int>(origins_.size()); }
  [[nodiscard]] std::uint32_t origin(int level, std::size_t position) const {
    return origins_[level][position];
  }
  /// These two are of the last level.
  [[nodiscard]] std::size_t size() const { return origins_.back().size(); }
  [[nodiscard]] std::span<const Entry> row(std::size_t position) const {
    return std::span(rows_).subspan(position * row_size_, row_size_);
  }

  /// Goes on through up to `most` of the sorted candidates, and keeps those that are new.
  /// `work_out(origin, row)` fills in a row on any thread, and gives its fingerprint. True once
  /// they make up a level.
  bool admit(std::span<const Candidate> candidates, std::size_t most, auto work_out) {
    const std::size_t first = admitted_.size();
    const auto batch =
        candidates.subspan(next_, std::min({most, candidates.size() - next_, width_ - first}));
    admitted_rows_.resize((first + batch.size()) * row_size_);
    std::vector<std::uint64_t> fingerprints(batch.size());
    in_shares(threads_, batch.size(), [&](int /*share*/, std::size_t i) {
      fingerprints[i] = work_out(batch[i].origin(), admitted_row(first + i));
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (!is_new(fingerprints[i])) continue;
      if (admitted_.size() < first + i)
        std::ranges::copy(admitted_row(first + i), admitted_row(admitted_.size()).begin());
      admitted_.push_back(batch[i].origin());
    }
    next_ += batch.size();
    if (next_ < candidates.size() && admitted_.size() < width_) return false;
    origins_.push_back(std::exchange(admitted_, {}));
    rows_.swap(admitted_rows_);
    next_ = 0;
    return true;
  }

 private:
  [[nodiscard]] std::span<Entry> admitted_row(std::size_t position) {
    return std::span(admitted_rows_).subspan(position * row_size_, row_size_);
  }
  bool is_new(std::uint64_t fingerprint) {
    const std::uint64_t entry = fingerprint | 1;
    return std::exchange(seen_[(fingerprint >> 32) * seen_.size() >> 32], entry) != entry;
  }

  Threads& threads_;
  std::size_t width_;
  std::size_t row_size_;
  std::vector<std::vector<std::uint32_t>> origins_;
  std::vector<Entry> rows_;
  std::vector<std::uint32_t> admitted_;  ///< The next level, and its rows.
  std::vector<Entry> admitted_rows_;
  std::size_t next_ = 0;  ///< Among the candidates.
  /// Fingerprints of positions that were kept. A newer one may push one out.
  std::vector<std::uint64_t> seen_;
};

}  // namespace quarterturn::big
