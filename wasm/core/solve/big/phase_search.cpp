#include "solve/big/phase_search.hpp"

#include "cube/turning.hpp"
#include "solve/big/block_turns.hpp"

namespace quarterturn::big {

PhaseSearch::PhaseSearch(Threads& threads, int size, const Phase& phase,
                         std::span<const PartialSolution> partials, SearchLimits limits)
    : threads_(threads),
      size_(size),
      phase_(phase),
      limits_(limits),
      heuristic_count_(phase.terms.size()),
      partials_(partials) {
  const Moves& moves = phase.moves;
  for (std::size_t second = 0; second < moves.size(); ++second) {
    const MoveBits bit = MoveBits{1} << second;
    followers_[no_move] |= bit;
    for (std::size_t first = 0; first < moves.size(); ++first)
      followers_[first] |= may_follow(moves[first], moves[second]) ? bit : 0;
  }
}

int PhaseSearch::depth_of_start(std::uint32_t start) const {
  return static_cast<int>(partials_[start / phase_.variants.size()].moves.size() -
                          partials_.front().moves.size());
}

Permutation PhaseSearch::stickers_of(std::uint32_t start) const {
  const Variant& variant = phase_.variants[start % phase_.variants.size()];
  Permutation stickers = variant.renaming * partials_[start / phase_.variants.size()].stickers;
  for (const Move rotation : variant.rotation) turn(stickers, size_, rotation);
  return stickers;
}

bool PhaseSearch::read(std::uint32_t start, std::span<Heuristic::State> states) const {
  const Permutation stickers = stickers_of(start);
  for (std::size_t heuristic = 0; heuristic < heuristic_count_; ++heuristic) {
    const auto state = phase_.terms[heuristic].heuristic->read(stickers);
    if (!state) return false;
    states[heuristic] = *state;
  }
  return true;
}

PartialSolution PhaseSearch::extend(std::uint32_t start, std::span<const std::uint8_t> path) const {
  PartialSolution partial = partials_[start / phase_.variants.size()];
  partial.stickers = stickers_of(start);
  for (const Move rotation : phase_.variants[start % phase_.variants.size()].rotation)
    partial.frame.rotate(rotation);
  for (const int move : path) {
    turn(partial.stickers, size_, phase_.moves[move]);
    partial.moves.push_back(partial.frame.real(phase_.moves[move]));
  }
  partial.phase_ends.push_back(static_cast<int>(partial.moves.size()));
  return partial;
}

}  // namespace quarterturn::big
