#pragma once

#include <memory>

#include "solve/listing_job.hpp"
#include "solve/tables/tables.hpp"
#include "tables/threads.hpp"

namespace quarterturn {

/// All that a Solver knows of proofs for the 3×3×3, so that it can be linked without them.
class Prover {
 public:
  /// For its large table. The smallest needs 30, and each one after that twice as many.
  static constexpr int usual_megabytes = 256;
  static constexpr int least_megabytes = 30;

  /// What a Solver lends it: the same each time. `store` may be null.
  struct Means {
    Tables& two_phase;
    Threads& threads;
    TableStore* store;
  };

  Prover() = default;
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  virtual ~Prover() = default;

  /// At least five faces must be allowed.
  [[nodiscard]] virtual std::unique_ptr<Job> solve(const Means& means, const PieceCube& cube,
                                                   TurnSet allowed) = 0;
  /// All the shortest solutions, or all up to `max_length`.
  [[nodiscard]] virtual std::unique_ptr<ListingJob> list(const Means& means, const PieceCube& cube,
                                                         TurnSet allowed,
                                                         std::optional<int> max_length) = 0;
  /// Loads or builds the large table now. Otherwise a proof does so when that will pay.
  [[nodiscard]] virtual std::unique_ptr<Job> prepare(const Means& means) = 0;

  /// A table of another size is freed, and jobs that are under way go on without it.
  virtual void limit_table(double megabytes) = 0;
  /// Frees the large table.
  virtual void discard_table() = 0;
};

[[nodiscard]] std::unique_ptr<Prover> make_prover();

}  // namespace quarterturn
