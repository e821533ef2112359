#include "solve/request.hpp"

#include "formats/check.hpp"
#include "formats/state.hpp"

namespace quarterturn {
namespace {

/// The cube that its colors alone describe: without labels, and with its scheme in the usual hold.
Result<Cube> as_it_looks(const Cube& cube) {
  if (cube.scheme() == Hold()) return cube.with_labels({});
  return cube_of({Painting::of(cube.size(), cube.colors()),
                  Format::colors,
                  Alphabet::colors,
                  {},
                  std::vector<Span>(sticker_count(cube.size())),
                  {}});
}

Result<Cube> target_for(const Cube& cube, const GivenState& target) {
  const auto* const text = std::get_if<std::string>(&target);
  return text != nullptr ? parse_target(*text, cube) : as_it_looks(std::get<Cube>(target));
}

Result<std::unique_ptr<Job>> start_job(Solver& solver, const Result<Cube>& cube,
                                       const SolveRequest& request) {
  const auto method = parse_method(request.method);
  if (!method) return pass_on(method);
  const auto metric = parse_metric(request.metric);
  if (!metric) return pass_on(metric);
  if (!cube) return pass_on(cube);
  const auto faces = parse_faces(request.faces);
  if (!faces) return pass_on(faces);
  SolveOptions options{*method, *metric, request.max_length, *faces, {}, request.side};
  if (request.target) {
    const auto target = target_for(*cube, *request.target);
    if (!target) return pass_on(target);
    options.target = *target;
  }
  return solver.solve(*cube, options);
}

/// Whatever else was refused about the cubes, a fault of the state itself is told first.
StartedSolve explained(Result<std::unique_ptr<Job>> job, auto find_problems) {
  if (job ||
      (job.error().code != ErrorCode::bad_state && job.error().code != ErrorCode::unsolvable))
    return {std::move(job), {}};
  std::vector<Problem> problems = find_problems();
  if (!problems.empty())
    job = fail(ErrorCode::unsolvable, problems.front().source, job.error().span);
  return {std::move(job), std::move(problems)};
}

}  // namespace

StartedSolve start_solve(Solver& solver, const SolveRequest& request) {
  if (const auto* const cube = std::get_if<Cube>(&request.state)) {
    return explained(start_job(solver, as_it_looks(*cube), request),
                     [&] { return check(Painting::of(cube->size(), cube->colors())).problems; });
  }
  const auto& text = std::get<std::string>(request.state);
  return explained(start_job(solver, parse_cube(text, request.format), request),
                   [&] { return check(text, request.format).problems; });
}

}  // namespace quarterturn
