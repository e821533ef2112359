#include "solve/solver.hpp"

#include "pieces/diagnosis.hpp"
#include "solve/fast_job.hpp"
#include "solve/scramble.hpp"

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
  return fail(ErrorCode::bad_argument, {quoted(name), " is not a method. Use fast."});
}

Tables& Solver::tables() {
  if (!tables_) tables_ = std::make_unique<Tables>();
  return *tables_;
}

Result<std::unique_ptr<Job>> Solver::solve(const Cube& cube, const SolveOptions& options) {
  if (cube.size() != 3) {
    return fail(ErrorCode::unsupported,
                {"There is no solver for the ", size_name(cube.size()), "."});
  }
  const auto problems = diagnose(Painting::of(cube.size(), cube.colors()));
  if (!problems.empty()) return fail(ErrorCode::unsolvable, {problems.front().message});
  return std::make_unique<FastJob>(tables(), PieceCube::of(cube), all_turns,
                                   options.max_length.value_or(20));
}

Result<std::unique_ptr<Job>> Solver::scramble(int size, std::string_view seed) {
  if (const auto known = check_size(size); !known) return pass_on(known);
  Random random(seed);
  if (size != 3)
    return std::make_unique<DoneJob>(Solution::plain(size, random_moves(size, random), false));
  return std::make_unique<FastJob>(tables(), random_scrambled_position(random).inverse(), all_turns,
                                   20);
}

}  // namespace quarterturn
