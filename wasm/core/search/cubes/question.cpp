#include "search/cubes/question.hpp"

#include <algorithm>

#include "pieces/diagnosis.hpp"
#include "pieces/piece_cube.hpp"
#include "puzzle/cube.hpp"
#include "support/english.hpp"
#include "support/invariant.hpp"
#include "support/text.hpp"

namespace quarterturn::search {
namespace {

bool turns_every_axis(const MoveSet& moves) {
  std::bitset<3> axes;
  for (int number = 0; number < moves.count(); ++number) {
    if (moves.move(number).amount == 1) axes.set(moves.move(number).axis);
  }
  return axes.all();
}

/// On a 2×2×2, D is U and a rotation. So the tables follow the corner that starts at DBL, to which
/// every turn is one of U, R and F. That takes one subproblem in place of 24, and far smaller
/// tables.
Subproblem anchored_subproblem(std::span<const Target> targets, const MoveSet& moves,
                               Metric metric) {
  const MoveSet own = certain(parse_move_set("U R F", 2, metric), "built-in moves parse");
  Subproblem subproblem = std::move(subproblems_of(targets, own).at(0));
  const std::array<Hold, 24> holds = Hold().all_holds();
  subproblem.move_maps.clear();
  for (const Hold& hold : holds) {
    MoveMap& move_map = subproblem.move_maps.emplace_back();
    for (int number = 0; number < moves.count(); ++number) {
      const Move move = cube_move_of(moves.move(number)).from_nearer_face(2);
      const Face face = Hold().side(hold.color(move.face));
      const bool carries_anchor = face != axis_of(face);
      move_map.table_moves[number] = own.number_of({index(axis_of(face)), {}, move.amount});
      move_map.next[number] =
          std::ranges::find(holds, carries_anchor ? hold.rotated(move) : hold) - holds.begin();
    }
  }
  return subproblem;
}

}  // namespace

Result<Search> search_cube(PruningCache& cache, const Cube& cube, const Question& question) {
  if (const Painting painting = Painting::of(cube.size(), cube.colors()); !is_solvable(painting))
    return fail(ErrorCode::unsolvable, diagnose(painting).front().source);
  if (question.max_length > Search::longest)
    return fail(ErrorCode::limit, {messages::search_too_long, Search::longest});
  const auto moves = parse_move_set(question.moves, cube.size(), question.metric);
  if (!moves) return pass_on(moves);
  const auto targets = targets_for(cube, question.goal);
  if (!targets) return pass_on(targets);
  // A 2×2×2 has several targets only when it is to be solved in any hold.
  if (cube.size() == 2 && targets->size() > 1 && turns_every_axis(*moves))
    return Search(cache, std::vector{anchored_subproblem(*targets, *moves, question.metric)},
                  *moves, question.max_length);
  return Search(cache, *targets, *moves, question.max_length);
}

std::optional<std::uint32_t> turns_of_whole_solve(const Cube& cube, const Question& question) {
  if (cube.size() != 3 || folded(question.goal.goal) != "solved" ||
      question.metric == Metric::qtm || question.max_length > Search::longest ||
      !is_solvable(Painting::of(3, cube.colors())))
    return std::nullopt;
  const auto moves = parse_move_set(question.moves, 3, question.metric);
  if (!moves) return std::nullopt;
  std::uint32_t turns = 0;
  for (int number = 0; number < moves->count(); ++number) {
    const Move move = cube_move_of(moves->move(number)).from_nearer_face(3);
    if (move.layers != Layers()) return std::nullopt;
    turns |= 1U << face_turn_number(move);
  }
  const auto is_whole = [&](Face face) { return (turns >> 3 * index(face) & 0b111) == 0b111; };
  const auto faces = std::ranges::count_if(all_faces, is_whole);
  if (faces < 5 || std::popcount(turns) != 3 * faces) return std::nullopt;
  return turns;
}

}  // namespace quarterturn::search
