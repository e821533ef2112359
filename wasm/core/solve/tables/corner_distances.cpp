#include "solve/tables/corner_distances.hpp"

namespace quarterturn {

void CornerDistances::reach(Phase2::State state, int distance) {
  if (distances_[phase_.corner_key(state, state.corners)] != 0) return;
  queue_.push_back(state);
  for_each_view(phase_, state,
                [&](Reduced view) { distances_[phase_.corner_key(state, view)] = distance + 1; });
}

void CornerDistances::build(int budget) {
  if (next_ == 0) reach(phase_.solved(), 0);
  for (; budget > 0 && next_ < queue_.size(); budget -= std::popcount(Phase2::turns)) {
    const Phase2::State state = queue_[next_++];
    for (TurnSet turns = Phase2::turns; turns != 0;)
      reach(phase_.after(state, take_turn(turns)), of(state) + 1);
  }
  if (next_ >= queue_.size()) queue_ = std::vector<Phase2::State>();
}

}  // namespace quarterturn
