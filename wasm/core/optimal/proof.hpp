#pragma once

#include "optimal/deepening.hpp"
#include "optimal/proof_tables.hpp"

namespace quarterturn::optimal {

/// A search that starts with the tables that there are, and gets the large one when that will pay.
class Proof {
 public:
  Proof(ProofTables& tables, Threads& threads, const PieceCube& cube, TurnSet allowed,
        Deepening::Order order)
      : tables_(tables), search_(cube, allowed, order, threads) {}

  /// One step of a job. It keeps up what `status` says of tables and of the time left.
  [[nodiscard]] std::vector<Turns> step(int budget, const Deadline& deadline, Status& status);

  /// All shorter solutions have been given.
  [[nodiscard]] int length() const { return search_.length(); }
  [[nodiscard]] std::size_t bytes() const { return search_.bytes(); }

 private:
  /// What it does about the large table before it searches on.
  enum class Errand : std::uint8_t { none, restore, build };

  [[nodiscard]] Errand errand_before_pass(const Deadline& deadline) const;
  void run_errand(int budget, Status& status);
  void estimate(const Deadline& deadline, Status& status);

  ProofTables& tables_;
  Deepening search_;
  Errand errand_ = Errand::none;
  int highest_bound_ = 0;  ///< Of the last step's heuristic, which tells when that has changed.

  /// Since when, and since how many look-ups, it has searched without a break.
  double start_ms_ = 0;
  double start_lookups_ = 0;
};

}  // namespace quarterturn::optimal
