#include "solve/pocket.hpp"

#include "solve/tables/coordinates.hpp"

namespace quarterturn {
namespace {

/// Exchanges the anchor's number with the first corner's. The usual coordinates of a cube whose
/// first corner is at home are small: below 7! for the order, and below 3^6 for the twist.
PieceCube renumbered(PieceCube cube) {
  std::swap(cube.corners[0], cube.corners[PocketSolver::anchor]);
  for (Piece& piece : cube.corners) {
    if (piece.id == 0 || piece.id == PocketSolver::anchor)
      piece.id = PocketSolver::anchor - piece.id;
  }
  return cube;
}

template <class Coordinate>
MoveTable make_pocket_moves(int count) {
  std::array<PieceCube, face_turn_count> effects;  // D, L and B stay the identity
  for (TurnSet rest = PocketSolver::turns; rest != 0;) {
    const int turn = take_turn(rest);
    effects[turn] = renumbered(face_turn_effect(turn));
  }
  return make_move_table(count, [&](int value) {
    return [&effects, value, cube = Coordinate::example(value)](int turn) {
      return (PocketSolver::turns >> turn & 1) != 0 ? Coordinate::of(cube * effects[turn]) : value;
    };
  });
}

}  // namespace

PocketSolver::PocketSolver(Metric metric, int radius)
    : metric_(metric),
      turns_(metric == Metric::htm ? PocketSolver::turns : PocketSolver::turns & ~half_turns),
      order_moves_(make_pocket_moves<CornerOrder>(5040)),
      twist_moves_(make_pocket_moves<Twist>(729)),
      distances_(position_count, radius + 1) {
  std::vector<Position> layer(1);
  distances_[0] = 0;
  for (int distance = 1; !layer.empty(); ++distance) {
    counts_.push_back(static_cast<int>(layer.size()));
    if (distance > radius) break;
    std::vector<Position> next;
    for (const Position position : layer) {
      for (TurnSet rest = turns_; rest != 0;) {
        const Position child = after(position, take_turn(rest));
        if (distances_[child.number()] <= distance) continue;
        distances_[child.number()] = distance;
        next.push_back(child);
      }
    }
    layer = std::move(next);
  }
}

bool PocketSolver::search(Position position, int remaining, Moves& path) const {
  if (distances_[position.number()] > remaining) return false;
  if (remaining == 0) return true;
  for (TurnSet rest = turns_; rest != 0;) {
    const Move move = face_turn(take_turn(rest));
    const bool repeats_face = !path.empty() && path.back().face == move.face;
    if (repeats_face && (metric_ == Metric::htm || path.back() != move || move.amount < 0))
      continue;
    path.push_back(move);
    if (search(after(position, face_turn_number(move)), remaining - 1, path)) return true;
    path.pop_back();
  }
  return false;
}

Moves PocketSolver::solve(const PieceCube& cube) const {
  const PieceCube numbered = renumbered(cube);
  const Position position{static_cast<std::uint16_t>(CornerOrder::of(numbered)),
                          static_cast<std::uint16_t>(Twist::of(numbered))};
  Moves path;
  for (int length = 0; !search(position, length, path);) ++length;
  return path;
}

PieceCube PocketSolver::random_position(Random& random) {
  const PieceCube twist = Twist::example(random.below(729));
  return renumbered(CornerOrder::example(random.below(5040)) * twist);
}

}  // namespace quarterturn
