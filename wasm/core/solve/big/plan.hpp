#pragma once

#include "solve/big/phase.hpp"

namespace quarterturn::big {

/// A size's phases, with their tables: built in small steps, or restored from a saved copy.
class Plan {
 public:
  /// Names saved copies. Any change to a phase's moves, guides or their numbering needs a new one.
  static constexpr std::uint64_t version = 1;

  explicit Plan(int size);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const Phase> phases() const { return phases_; }

  /// Goes on for about `budget` positions.
  void build(int budget);
  [[nodiscard]] bool is_built() const { return next_ == tables_.size(); }
  /// From 0 to 1, and never falling.
  [[nodiscard]] double progress() const { return progress_; }

  [[nodiscard]] std::vector<std::uint8_t> save() const;
  /// False if the copy is damaged, or of another size or version. The plan is then as it was.
  bool restore(std::span<const std::uint8_t> saved);

 private:
  void transfer(Archive& archive) const;
  [[nodiscard]] std::uint64_t checksum(std::span<const std::uint8_t> bytes) const;

  int size_;
  std::vector<Phase> phases_;
  std::vector<Table*> tables_;
  std::size_t next_ = 0;
  double progress_ = 0;
};

}  // namespace quarterturn::big
