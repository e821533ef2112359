// The module for proofs of shortest solutions.

#include "jobs.hpp"

namespace quarterturn::wire {
namespace {

StartedData start_preparing_proofs(std::optional<double> memory_mb) {
  return enlist(engine().prepare("optimal", memory_mb));
}

Result<bool> limit_proof_table(double memory_mb) {
  return engine().limit_proof_table(memory_mb).transform([] { return true; });
}

}  // namespace

Solver make_solver(TableStore* store, const std::shared_ptr<Threads>& threads) {
  return {nullptr, nullptr, store, threads, make_prover()};
}

EMSCRIPTEN_BINDINGS(prover) {
  emscripten::function("startPreparing", &start_preparing_proofs);
  emscripten::function("limitProofTable", &limit_proof_table);
}

}  // namespace quarterturn::wire
