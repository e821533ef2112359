#pragma once

#include "solve/big/phase.hpp"
#include "tables/table_set.hpp"
#include "tables/threads.hpp"

namespace quarterturn::big {

/// A size's phases, with their tables.
class PhaseChain {
 public:
  /// The store may be null.
  PhaseChain(int size, TableStore* store);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const Phase> phases() const { return phases_; }

  /// Restores the tables that are saved, and then builds and saves the others, for about `budget`
  /// positions on each thread.
  void prepare(Threads& threads, int budget);
  [[nodiscard]] bool is_ready() const { return is_ready_; }
  /// From 0 to 1, and never falling. Nothing if none has had to be built so far.
  [[nodiscard]] std::optional<double> progress() const;

 private:
  int size_;
  std::vector<Phase> phases_;
  std::vector<TableSet> sets_;  ///< One for each phase.
  std::size_t looked_for_ = 0;  ///< How many of them have been, in the store.
  bool is_ready_ = false;
};

}  // namespace quarterturn::big
