#include "solve/solver.hpp"

#include "pieces/diagnosis.hpp"
#include "solve/fast_job.hpp"
#include "solve/scramble.hpp"
#include "solve/teaching/beginner.hpp"

namespace quarterturn {
namespace {

/// For methods that take no time to speak of.
class DoneJob : public Job {
 public:
  explicit DoneJob(Solution solution) { finish(std::move(solution)); }
  void step(int /*budget*/) override {}
};

}  // namespace

Result<Method> parse_method(std::string_view name) {
  if (folded(name) == "fast") return Method::fast;
  if (folded(name) == "beginner") return Method::beginner;
  return fail(ErrorCode::bad_argument, {quoted(name), " is not a method. Use fast or beginner."});
}

Result<Metric> parse_metric(std::string_view name) {
  if (folded(name) == "htm") return Metric::htm;
  if (folded(name) == "qtm") return Metric::qtm;
  return fail(ErrorCode::bad_argument, {quoted(name), " is not a metric. Use htm or qtm."});
}

const PocketSolver& Solver::pocket(Metric metric) {
  auto& solver = pockets_[static_cast<int>(metric)];
  if (!solver) solver = std::make_unique<PocketSolver>(metric);
  return *solver;
}

/// The goal is whichever hold of the solved cube already has the anchor in place.
Moves Solver::solve_pocket(const Cube& cube, Metric metric) {
  PieceCube position;
  for (const Hold& hold : cube.scheme().all_holds()) {
    position = PieceCube::of(Cube(2, cube.scheme()).held_as(hold)).inverse() * PieceCube::of(cube);
    if (position.corners[PocketSolver::anchor] == Piece::of(PocketSolver::anchor)) break;
  }
  return pocket(metric).solve(position);
}

Tables& Solver::tables() {
  if (!tables_) tables_ = std::make_unique<Tables>();
  return *tables_;
}

Result<std::unique_ptr<Job>> Solver::solve(const Cube& cube, const SolveOptions& options) {
  if (cube.size() > 3) {
    return fail(ErrorCode::unsupported, {"There is no solver for the ", size_name(cube.size()),
                                         ", only for the 2×2×2 and the 3×3×3."});
  }
  const auto problems = diagnose(Painting::of(cube.size(), cube.colors()));
  if (!problems.empty()) return fail(ErrorCode::unsolvable, {problems.front().message});
  if (options.method == Method::beginner) {
    if (cube.size() != 3)
      return fail(ErrorCode::unsupported, {"This method is for the 3×3×3 only."});
    return std::make_unique<DoneJob>(solve_as_beginner(cube));
  }
  if (cube.size() == 2)
    return std::make_unique<DoneJob>(Solution::plain(2, solve_pocket(cube, options.metric), true));
  if (options.metric == Metric::qtm)
    return fail(ErrorCode::unsupported, {"The quarter-turn metric is for the 2×2×2 only."});
  return std::make_unique<FastJob>(tables(), PieceCube::of(cube), all_turns,
                                   options.max_length.value_or(20));
}

Result<std::unique_ptr<Job>> Solver::scramble(int size, std::string_view seed) {
  if (const auto known = check_size(size); !known) return pass_on(known);
  Random random(seed);
  if (size == 2) {
    constexpr std::size_t fewest_moves = 4;  // the WCA's rule 4b3b
    Moves moves;
    while (moves.size() < fewest_moves)
      moves = pocket(Metric::htm).solve(PocketSolver::random_position(random).inverse());
    return std::make_unique<DoneJob>(Solution::plain(2, moves, false));
  }
  if (size > 3)
    return std::make_unique<DoneJob>(Solution::plain(size, random_moves(size, random), false));
  return std::make_unique<FastJob>(tables(), random_scrambled_position(random).inverse(), all_turns,
                                   20);
}

}  // namespace quarterturn
