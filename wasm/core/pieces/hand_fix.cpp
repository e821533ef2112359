#include "pieces/hand_fix.hpp"

#include <algorithm>

#include "cube/geometry.hpp"
#include "pieces/diagnosis.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

std::vector<int> spots_of_slot(PieceKind kind, int slot, int size) {
  const auto spots = slot_spots(kind, slot, size);
  return {spots.begin(), spots.end()};
}

HandFix turned_in_place(const Painting& painting, ProblemCode problem, std::vector<int> spots,
                        bool is_clockwise) {
  // A slot's spots run clockwise, so there each sticker goes to the spot after its own.
  if (is_clockwise) std::reverse(spots.begin() + 1, spots.end());
  std::vector<int> paints = painting.paints;
  for (std::size_t side = 0; side < spots.size(); ++side)
    paints[spots[side]] = painting.paints[spots[(side + 1) % spots.size()]];
  return {problem, std::move(spots), is_clockwise, std::move(paints)};
}

HandFix exchanged_edges(const Painting& painting, int one, int other) {
  const auto first = slot_spots(PieceKind::edge, one, painting.size);
  const auto second = slot_spots(PieceKind::edge, other, painting.size);
  std::vector<int> paints = painting.paints;
  for (const int side : {0, 1}) std::swap(paints[first[side]], paints[second[side]]);
  return {ProblemCode::swapped_pieces,
          {first[0], first[1], second[0], second[1]},
          false,
          std::move(paints)};
}

std::vector<HandFix> fixes_to_try(const Painting& painting, ProblemCode problem) {
  std::vector<HandFix> fixes;
  const PieceKind kind =
      problem == ProblemCode::twisted_corner ? PieceKind::corner : PieceKind::edge;
  for (int slot = 0; slot < slot_count(kind); ++slot) {
    if (problem == ProblemCode::swapped_pieces) {
      for (int earlier = 0; earlier < slot; ++earlier)
        fixes.push_back(exchanged_edges(painting, earlier, slot));
      continue;
    }
    const std::vector<int> spots = spots_of_slot(kind, slot, painting.size);
    fixes.push_back(turned_in_place(painting, problem, spots, false));
    if (kind == PieceKind::corner) fixes.push_back(turned_in_place(painting, problem, spots, true));
  }
  return fixes;
}

}  // namespace

std::optional<HandFix> fix_by_hand(const Painting& painting) {
  const std::vector<Problem> problems = diagnose(painting);
  if (problems.empty() || problems.front().code < ProblemCode::twisted_corner) return std::nullopt;
  const ProblemCode problem = problems.front().code;
  const Hold hold = certain(painting.infer_hold(), "a cube with all its pieces has a hold");

  std::optional<HandFix> best;
  for (HandFix& fix : fixes_to_try(painting, problem)) {
    const std::vector<Problem> left = diagnose({painting.size, fix.paints, painting.names});
    if (std::ranges::find(left, problem, &Problem::code) != left.end()) continue;
    const auto is_home = [&](int spot) {
      return fix.paints[spot] == index(hold.color(face_of(painting.size, spot)));
    };
    if (std::ranges::all_of(fix.spots, is_home)) return std::move(fix);
    if (!best) best = std::move(fix);
  }
  return best;
}

}  // namespace quarterturn
