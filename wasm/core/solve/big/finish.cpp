#include "solve/big/finish.hpp"

#include "pieces/diagnosis.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {

std::optional<PieceCube> as_three_by_three(const Cube& cube) {
  const int size = cube.size();
  const auto third = [&](int line) { return line == size - 1 ? 2 : std::min(line, 1); };
  std::vector<std::optional<Color>> blocks(sticker_count(3));
  for (int spot = 0; spot < sticker_count(size); ++spot) {
    auto& block =
        blocks[index(face_of(size, spot)) * 9 + third(spot / size % size) * 3 + third(spot % size)];
    if (block && block != cube.color(spot)) return std::nullopt;
    block = cube.color(spot);
  }
  std::vector<Color> colors;
  colors.reserve(blocks.size());
  for (const auto block : blocks) colors.push_back(certain(block, "each block has a sticker"));
  const Painting painting = Painting::of(3, colors);
  const auto hold = painting.infer_hold();
  if (!hold || !is_solvable(painting)) return std::nullopt;
  return PieceCube::of(Cube::showing(3, colors, *hold));
}

Finish::Finish(Threads& threads, const Tables& tables, const Cube& start,
               std::span<const PartialSolution> partials, int to_beat)
    : threads_(threads) {
  for (const PartialSolution& partial : partials) {
    const PieceCube rest =
        certain(as_three_by_three(start.apply(partial.moves)), "a reduction ends in a 3×3×3");
    const int limit = to_beat - 1 - static_cast<int>(partial.moves.size());
    entries_.push_back(
        {partial, std::make_unique<TwoPhaseSearch>(tables, rest, all_turns, limit), {}});
  }
}

std::optional<PartialSolution> Finish::step(int budget) {
  std::erase_if(entries_, [](const Entry& entry) { return entry.search->is_exhausted(); });
  if (entries_.empty()) return std::nullopt;
  const int count = static_cast<int>(entries_.size());
  threads_.for_each(count, [&](int number) {
    entries_[number].found = entries_[number].search->step((budget + count - 1) / count);
  });

  std::optional<PartialSolution> solved;
  for (const Entry& entry : entries_) {
    if (!entry.found) continue;
    if (solved && solved->moves.size() <= entry.partial.moves.size() + entry.found->size())
      continue;
    solved = entry.partial;
    append(solved->moves, *entry.found);
  }
  if (!solved) return std::nullopt;
  for (const Entry& entry : entries_)
    entry.search->set_limit(
        static_cast<int>(std::ssize(solved->moves) - 1 - std::ssize(entry.partial.moves)));
  return solved;
}

}  // namespace quarterturn::big
