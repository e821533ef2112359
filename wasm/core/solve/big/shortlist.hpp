#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "solve/big/shares.hpp"

namespace quarterturn::big {

/// A position that a beam may keep. The least is the best.
class Candidate {
 public:
  Candidate() = default;
  /// `origin` is its beam's number for how it came about. The salt decides among equal costs.
  Candidate(std::uint16_t cost, std::uint32_t origin, std::uint32_t salt) {
    const std::uint64_t chance = (origin ^ salt) * 0x9E3779B1 >> 16;
    bits_ = std::uint64_t{cost} << 48 | chance << 32 | origin;
  }

  [[nodiscard]] std::uint32_t cost() const { return bits_ >> 48; }
  [[nodiscard]] std::uint32_t origin() const { return static_cast<std::uint32_t>(bits_); }
  friend auto operator<=>(Candidate, Candidate) = default;

 private:
  std::uint64_t bits_ = ~std::uint64_t{0};
};

/// The best candidates for a beam's next level. Which they are does not depend on the order in
/// which they were offered, and so not on the threads.
class Shortlist {
 public:
  Shortlist(Threads& threads, std::size_t places);

  /// No dearer candidate will be kept.
  [[nodiscard]] std::uint32_t worst_cost() const { return worst_.cost(); }
  /// Each share of a step may call this at the same time.
  void offer(int share, Candidate candidate) {
    if (candidate < worst_) offers_[share].candidates.push_back(candidate);
  }
  /// After each step.
  void gather();
  /// After the last step.
  void sort();
  [[nodiscard]] std::span<const Candidate> candidates() const { return candidates_; }
  void clear();

 private:
  struct alignas(cache_line) Offers {
    std::vector<Candidate> candidates;
  };

  void drop_worst();

  Threads& threads_;
  std::size_t places_;
  std::vector<Offers> offers_;
  std::vector<Candidate> candidates_;
  Candidate worst_;
};

}  // namespace quarterturn::big
