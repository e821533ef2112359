#pragma once

#include <memory>

#include "optimal/heuristic.hpp"
#include "solve/job.hpp"
#include "tables/table_set.hpp"

namespace quarterturn::optimal {

/// What all proofs share. Any number of jobs may take the steps that make it.
class ProofTables {
 public:
  /// `store` may be null.
  ProofTables(Threads& threads, TableStore* store, int flips)
      : threads_(threads), store_(store), wanted_flips_(flips) {}

  /// Of the largest table within so much, or of the smallest.
  [[nodiscard]] static int flips_within(double megabytes);
  void set_flips(int flips);
  void discard();

  /// These go on for about `budget` positions, and are true once they are done.
  bool build_near(int budget) { return near_.build(budget); }
  /// Builds the perimeter, and reads a saved copy of the large table if there is one.
  bool restore(int budget);
  /// The same, or builds and saves that. With no memory for any, it is done at once.
  bool prepare(int budget);

  [[nodiscard]] bool has_table() const { return large_ && large_->set.is_usable(); }
  /// From 0 to 1, while the large table is being read or built.
  [[nodiscard]] std::optional<double> progress() const;
  /// In tenths of a second on one thread.
  [[nodiscard]] double effort_to_build() const;
  /// Once its size is settled.
  [[nodiscard]] std::optional<ChosenTable> chosen() const { return chosen_; }

  /// For one step: it must not be kept.
  [[nodiscard]] Heuristic heuristic() const {
    return {h48_, near_, perimeter_, has_table() ? &large_->table : nullptr};
  }

 private:
  struct Large {
    Large(const NearSolved& near, int flips, Threads& threads, TableStore* store);

    H48Table table;
    TableSet set;
  };

  /// False while the store has yet to say how much room it has.
  bool choose();

  Threads& threads_;
  TableStore* store_;
  int wanted_flips_;
  H48 h48_;
  NearSolved near_{h48_};
  CubePerimeter perimeter_{h48_};
  std::optional<ChosenTable> chosen_;
  std::unique_ptr<Large> large_;
};

}  // namespace quarterturn::optimal
