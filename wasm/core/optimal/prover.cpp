#include "solve/prover.hpp"

#include "optimal/jobs.hpp"

namespace quarterturn::optimal {
namespace {

class H48Prover : public Prover {
 public:
  std::unique_ptr<Job> solve(const Means& means, const PieceCube& cube, TurnSet allowed) override {
    return std::make_unique<ShortestJob>(tables(means), means.two_phase, means.threads, cube,
                                         allowed);
  }
  std::unique_ptr<ListingJob> list(const Means& means, const PieceCube& cube, TurnSet allowed,
                                   std::optional<int> max_length) override {
    return std::make_unique<AllShortestJob>(tables(means), means.threads, cube, allowed,
                                            max_length);
  }
  std::unique_ptr<Job> prepare(const Means& means) override {
    return std::make_unique<PreparingJob>(tables(means));
  }

  void limit_table(double megabytes) override {
    flips_ = ProofTables::flips_within(megabytes);
    if (tables_) tables_->set_flips(flips_);
  }
  void discard_table() override {
    if (tables_) tables_->discard();
  }

 private:
  ProofTables& tables(const Means& means) {
    if (!tables_) tables_ = std::make_unique<ProofTables>(means.threads, means.store, flips_);
    return *tables_;
  }

  int flips_ = ProofTables::flips_within(usual_megabytes);
  std::unique_ptr<ProofTables> tables_;
};

}  // namespace
}  // namespace quarterturn::optimal

std::unique_ptr<quarterturn::Prover> quarterturn::make_prover() {
  return std::make_unique<optimal::H48Prover>();
}
