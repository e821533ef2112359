// Jobs, which JavaScript knows by number.

#include "solve/solver.hpp"

#include <map>

#include "formats/state.hpp"
#include "notation/algebra.hpp"
#include "notation/printer.hpp"
#include "shared_solver.hpp"
#include "wire.hpp"

namespace quarterturn::wire {
namespace {

struct SolveRequest {
  std::string state;
  std::string format;
  std::string method;
  std::string metric;
  std::string faces;
  std::string target;   ///< Empty for solved.
  int max_length = -1;  ///< Negative for the default.
};

struct StepData {
  std::string piece;
  std::string sequence;
  std::string setup;
  std::string alg;
  std::string why;
  std::vector<int> stickers;
};

struct StageData {
  std::string name;
  std::string alg;
  std::string goal;
  std::vector<int> stickers;
  std::vector<StepData> steps;
};

struct SolutionData {
  std::string alg;
  int length = 0;
  bool optimal = false;
  std::vector<StageData> stages;
};

struct StatusData {
  double tables = -1;    ///< Negative unless tables are being built.
  int best_length = -1;  ///< Negative until there is a solution.
  int lower_bound = 0;
  bool is_good_enough = false;
  bool is_finished = false;
  bool wants_deep_tables = false;
};

struct Workshop {
  std::map<int, std::unique_ptr<Job>> jobs;
  int last_id = 0;
};

Workshop& workshop() {
  static Workshop instance;
  return instance;
}

Result<int> enlist(Result<std::unique_ptr<Job>> job) {
  if (!job) return pass_on(job);
  Workshop& shop = workshop();
  shop.jobs[++shop.last_id] = std::move(*job);
  return shop.last_id;
}

Result<int> start_solve(const SolveRequest& request) {
  const auto format = parse_format(request.format);
  if (!format && !request.format.empty()) return pass_on(format);
  const auto method = parse_method(request.method);
  if (!method) return pass_on(method);
  const auto metric = parse_metric(request.metric);
  if (!metric) return pass_on(metric);
  const auto cube = parse_cube(request.state, format ? std::optional(*format) : std::nullopt);
  if (!cube) return pass_on(cube);
  const auto faces = parse_faces(request.faces);
  if (!faces) return pass_on(faces);
  SolveOptions options;
  options.allowed = *faces;
  if (!request.target.empty()) {
    const auto target = parse_target(request.target, *cube);
    if (!target) return pass_on(target);
    options.target = *target;
  }
  options.method = *method;
  options.metric = *metric;
  if (request.max_length >= 0) options.max_length = request.max_length;
  return enlist(shared_solver().solve(*cube, options));
}

Result<int> start_scramble(int size, const std::string& seed) {
  return enlist(shared_solver().scramble(size, seed));
}

void build_tables_for_job(int id, int budget) { workshop().jobs[id]->build_tables(budget); }
void hurry_job(int id) { workshop().jobs[id]->hurry(); }

StatusData search_job(int id, int budget) {
  Job& job = *workshop().jobs[id];
  job.search(budget);
  const Status& status = job.status();
  return {
      status.tables.value_or(-1), status.best ? static_cast<int>(status.best->moves().size()) : -1,
      status.lower_bound,         status.is_good_enough,
      status.is_finished,         status.wants_deep_tables};
}

StageData stage_data(const Stage& stage, int size) {
  StageData data{stage.name, print(stage.moves, size), stage.goal, stage.spots, {}};
  for (const Step& step : stage.steps) {
    data.steps.push_back({step.piece, step.sequence,
                          print(std::span(step.moves).first(step.setup_length), size),
                          print(step.moves, size), step.why, step.spots});
  }
  return data;
}

SolutionData best_of_job(int id) {
  const Solution best = workshop().jobs[id]->status().best.value_or(Solution());
  const Moves moves = best.moves();
  SolutionData data{print(moves, best.size),
                    static_cast<int>(count_moves(sequence_of(moves, best.size)).stm),
                    best.is_optimal,
                    {}};
  for (const Stage& stage : best.stages) data.stages.push_back(stage_data(stage, best.size));
  return data;
}

void end_job(int id) { workshop().jobs.erase(id); }

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
  using emscripten::function;
  bind_basics();
  record<SolveRequest>("SolveRequest")
      .field("state", &SolveRequest::state)
      .field("format", &SolveRequest::format)
      .field("method", &SolveRequest::method)
      .field("metric", &SolveRequest::metric)
      .field("faces", &SolveRequest::faces)
      .field("target", &SolveRequest::target)
      .field("maxLength", &SolveRequest::max_length);
  record<StepData>("StepData")
      .field("piece", &StepData::piece)
      .field("sequence", &StepData::sequence)
      .field("setup", &StepData::setup)
      .field("alg", &StepData::alg)
      .field("why", &StepData::why)
      .field("stickers", &StepData::stickers);
  record<StageData>("StageData")
      .field("name", &StageData::name)
      .field("alg", &StageData::alg)
      .field("goal", &StageData::goal)
      .field("stickers", &StageData::stickers)
      .field("steps", &StageData::steps);
  record<SolutionData>("SolutionData")
      .field("alg", &SolutionData::alg)
      .field("length", &SolutionData::length)
      .field("optimal", &SolutionData::optimal)
      .field("stages", &SolutionData::stages);
  record<StatusData>("StatusData")
      .field("tables", &StatusData::tables)
      .field("bestLength", &StatusData::best_length)
      .field("lowerBound", &StatusData::lower_bound)
      .field("isGoodEnough", &StatusData::is_good_enough)
      .field("isFinished", &StatusData::is_finished)
      .field("wantsDeepTables", &StatusData::wants_deep_tables);

  function("startSolve", &start_solve);
  function("startScramble", &start_scramble);
  function("buildTablesForJob", &build_tables_for_job);
  function("searchJob", &search_job);
  function("hurryJob", &hurry_job);
  function("bestOfJob", &best_of_job);
  function("endJob", &end_job);
}

}  // namespace quarterturn::wire
