#include "optimal/jobs.hpp"

#include <algorithm>

#include "support/english.hpp"

namespace quarterturn::optimal {
namespace {

/// Makes a step of two-phase about as long as one of the proof.
constexpr int two_phase_steps = 10;

Moves moves_of(const Turns& turns) {
  Moves moves(turns.size());
  std::ranges::transform(turns, moves.begin(), face_turn);
  return moves;
}

bool is_solved_on_the_way(PieceCube cube, const Turns& turns) {
  for (const int turn : turns) {
    if (cube == PieceCube()) return true;
    cube = cube * face_turn_effect(turn);
  }
  return false;
}

}  // namespace

ShortestJob::ShortestJob(ProofTables& tables, Tables& two_phase, Threads& threads,
                         const PieceCube& cube, TurnSet allowed)
    : two_phase_tables_(two_phase),
      from_above_(two_phase, cube, allowed, FastJob::any_length, &threads),
      from_below_(tables, threads, cube, allowed, Deepening::Order::likeliest_first) {
  from_above_.set_deadline(Deadline::improving_forever());
}

/// It gains most while it may still spare a whole pass, and after that only the rest of this one.
bool ShortestJob::is_turn_of_two_phase(int best) {
  const bool may_spare_a_pass = best > from_below_.length() + 1;
  return ++steps_ % (may_spare_a_pass ? 4 : 32) == 0;
}

void ShortestJob::search(int budget) {
  if (status_.is_finished) return;
  const Status& above = from_above_.status();
  std::vector<Turns> shortest;
  if (!above.best) {
    from_above_.search(budget);
    status_.tables = above.tables;
  } else if (is_turn_of_two_phase(above.best->move_count())) {
    from_above_.search(two_phase_steps * budget);
  } else {
    shortest = from_below_.step(budget, deadline(), status_);
  }
  status_.best = above.best;
  status_.lower_bound = std::max(above.lower_bound, from_below_.length());
  if (!shortest.empty()) finish(Solution::plain(3, moves_of(shortest.front()), true));
  else if (above.best && above.best->move_count() <= status_.lower_bound)
    finish(Solution::plain(3, above.best->moves(), true));
}

void AllShortestJob::search(int budget) {
  if (status_.is_finished) return;
  for (const Turns& turns : proof_.step(budget, deadline(), status_)) {
    const int length = static_cast<int>(turns.size());
    if (!is_solved_on_the_way(cube_, turns)) add({moves_of(turns), length});
    if (!max_length_ || length == 0) max_length_ = length;
    has_answered_ = true;
  }
  if (!has_answered_) status_.lower_bound = proof_.length();
  status_.is_finished = max_length_ && proof_.length() > *max_length_;
  set_depth(proof_.length());
}

void PreparingJob::search(int budget) {
  if (!tables_.build_near(budget)) return;
  const bool was_there = tables_.has_table();
  status_.is_finished = tables_.prepare(budget);
  if (!was_there) status_.tables = tables_.progress();
  status_.table = tables_.chosen();
  const double done = was_there ? 0 : status_.tables.value_or(0);
  const double spent_ms = deadline().elapsed_ms();
  status_.remaining_ms.reset();
  if (done > 0.02 && spent_ms > 2000) status_.remaining_ms = spent_ms * (1 - done) / done;
  if (status_.is_finished && !tables_.has_table())
    give_up(fail(ErrorCode::out_of_memory, {messages::no_memory_for_proofs}).error());
}

}  // namespace quarterturn::optimal
