#include "solve/search/two_phase_team.hpp"

#include <algorithm>

namespace quarterturn {

TwoPhaseTeam::TwoPhaseTeam(const TwoPhaseSearch& begun, Threads& threads) : threads_(threads) {
  members_.push_back({begun, {}});
  while (std::ssize(members_) < threads.count()) members_.push_back({begun.fork(), {}});
}

std::optional<Moves> TwoPhaseTeam::step(int budget) {
  // Handed out in small shares, so that all threads end together, however late one began.
  constexpr int share = 1000;
  std::atomic<int> shares_left = (budget / share + 1) * threads_.count();
  threads_.for_each(threads_.count(), [&](int task) {
    auto& [search, found] = members_[task];
    found.reset();
    while (!found && !search.is_exhausted() && shares_left-- > 0) found = search.step(share);
  });

  std::optional<Moves> shortest;
  for (const auto& [search, found] : members_) {
    if (found && (!shortest || found->size() < shortest->size())) shortest = found;
  }
  if (shortest) {
    for (Member& member : members_) member.search.set_limit(static_cast<int>(shortest->size()) - 1);
  }
  return shortest;
}

bool TwoPhaseTeam::is_exhausted() const {
  return std::ranges::all_of(members_, &TwoPhaseSearch::is_exhausted, &Member::search);
}

}  // namespace quarterturn
