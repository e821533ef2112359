#include "solve/solver.hpp"

#include <cstdlib>

#include "pieces/diagnosis.hpp"
#include "solve/fast_job.hpp"
#include "solve/optimal_job.hpp"
#include "solve/scramble.hpp"
#include "solve/teaching/beginner.hpp"
#include "solve/teaching/commutator.hpp"

namespace quarterturn {
namespace {

/// For methods that take no time to speak of.
class DoneJob : public Job {
 public:
  explicit DoneJob(Solution solution) { finish(std::move(solution)); }
  void search(int /*budget*/) override {}
};

Result<void> check_target(const Cube& cube, const Cube& target) {
  if (target.size() != cube.size() || target.scheme() != cube.scheme()) {
    return fail(ErrorCode::bad_argument,
                {"The target must have the cube's size and color scheme."});
  }
  const auto problems = diagnose(Painting::of(target.size(), target.colors()));
  if (problems.empty()) return {};
  return fail(ErrorCode::unsolvable, {"The target cannot be reached. ", problems.front().message});
}

/// Asks first, because without exceptions a failed `new` ends the program.
bool has_room_for(std::size_t bytes) {
  void* volatile const block = std::malloc(bytes);
  const bool has_room = block != nullptr;
  std::free(block);
  return has_room;
}

}  // namespace

const PocketSolver& Solver::pocket(Metric metric) {
  auto& solver = pockets_[static_cast<int>(metric)];
  if (!solver) solver = std::make_unique<PocketSolver>(metric);
  return *solver;
}

/// Three faces that meet are made U, R and F. The goal is whichever hold of the target already has
/// the corner opposite them in place.
Result<Moves> Solver::solve_pocket(const Cube& cube, const Cube& target,
                                   const SolveOptions& options) {
  for (int number = 0; number < Symmetry::count; ++number) {
    const Symmetry& symmetry = Symmetry::at(number);
    if ((PocketSolver::turns & ~image_of(options.allowed, symmetry)) != 0) continue;
    PieceCube position;
    for (const Hold& hold : target.scheme().all_holds()) {
      position = symmetry(PieceCube::of(target.held_as(hold)).inverse() * PieceCube::of(cube));
      if (position.corners[PocketSolver::anchor] == Piece::of(PocketSolver::anchor)) break;
    }
    Moves moves = pocket(options.metric).solve(position);
    for (Move& move : moves) move = Symmetry::at(Symmetry::inverse(number))(move);
    return moves;
  }
  return fail(ErrorCode::unsupported,
              {"A 2×2×2 needs three faces that meet at a corner, such as URF."});
}

Result<std::unique_ptr<Job>> Solver::search(const Cube& cube, const Cube& target,
                                            const SolveOptions& options) {
  if (options.metric == Metric::qtm)
    return fail(ErrorCode::unsupported, {"The quarter-turn metric is for the 2×2×2 only."});
  if (std::popcount(options.allowed) < 5 * 3) {
    return fail(ErrorCode::unsupported,
                {"A 3×3×3 needs at least five faces: fewer cannot solve every cube."});
  }
  const PieceCube position =
      PieceCube::of(target.held_as(cube.hold())).inverse() * PieceCube::of(cube);
  if (options.method == Method::optimal)
    return std::make_unique<OptimalJob>(tables(), position, options.allowed);
  const int max_length =
      options.max_length.value_or(options.allowed == all_turns ? 20 : FastJob::any_length);
  return std::make_unique<FastJob>(tables(), position, options.allowed, max_length);
}

Result<DeepTables*> Solver::deep_tables() {
  Tables& all = tables();
  if (!all.deep && !has_room_for(DeepTables::peak_bytes)) {
    return fail(ErrorCode::out_of_memory,
                {"There is too little memory for the deep tables. Solving goes on without them."});
  }
  if (!all.deep) all.deep = std::make_unique<DeepTables>(all.phase1, all.phase2);
  return all.deep.get();
}

void Solver::discard_deep_tables() { tables().deep.reset(); }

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
  if (options.method == Method::beginner || options.method == Method::commutator) {
    if (cube.size() != 3 || options.target || options.allowed != all_turns ||
        options.metric != Metric::htm) {
      return fail(ErrorCode::unsupported,
                  {"This method is for the 3×3×3, with no target, faces or metric."});
    }
    return std::make_unique<DoneJob>(
        options.method == Method::beginner ? solve_as_beginner(cube) : solve_by_commutators(cube));
  }
  const Cube target = options.target.value_or(Cube(cube.size(), cube.scheme()));
  if (const auto reachable = check_target(cube, target); !reachable) return pass_on(reachable);
  if (cube.size() == 3) return search(cube, target, options);
  const auto moves = solve_pocket(cube, target, options);
  if (!moves) return pass_on(moves);
  return std::make_unique<DoneJob>(Solution::plain(2, *moves, true));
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
