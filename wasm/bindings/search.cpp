// The module with the search for any goal, and with all that builds on it.

#include "jobs.hpp"
#include "notation/printer.hpp"
#include "robot_costs.hpp"
#include "solve/teaching/teaching_methods.hpp"

namespace quarterturn::wire {
namespace {

/// The answers of one length are lines of one text, which crosses far sooner than many.
struct AnswersData {
  std::string algs;
  int length = 0;
};

struct InsertionData {
  std::string before;
  std::string insertion;
  std::string after;
  std::string alg;
  int length = 0;
  int canceled = 0;
};

StartedData start_search(const api::SearchRequest& request) {
  return enlist(engine().search(request));
}

std::vector<AnswersData> take_answers(int number) {
  auto& job = job_numbered<api::SearchJob>(number);
  std::vector<AnswersData> answers;
  for (const api::SearchAnswer& answer : job.take_answers()) {
    if (answers.empty() || answers.back().length != answer.length)
      answers.push_back({{}, answer.length});
    else answers.back().algs += '\n';
    answers.back().algs += print(answer.moves, job.size());
  }
  return answers;
}

std::size_t bytes_of_search(int job) { return job_numbered<api::SearchJob>(job).bytes(); }

StartedData start_cheaper(const CubeData& cube, const std::string& known, const RobotCosts& costs,
                          double improve_ms) {
  return enlist(engine().find_cheaper({to_cube(cube), known, costs, improve_ms}));
}

Result<std::vector<InsertionData>> find_insertions(const api::InsertionRequest& request) {
  const auto found = engine().find_insertions(request);
  if (!found) return pass_on(found);
  std::vector<InsertionData> data;
  for (const search::Insertion& each : *found) {
    data.push_back({print(each.before, 3), print(each.inserted, 3), print(each.after, 3),
                    print(each.solution, 3), static_cast<int>(each.solution.size()),
                    each.canceled()});
  }
  return data;
}

}  // namespace

Solver make_solver(TableStore* store, const std::shared_ptr<Threads>& threads) {
  return {nullptr, std::make_shared<TeachingMethods>(), store, threads};
}

EMSCRIPTEN_BINDINGS(search) {
  using api::InsertionRequest;
  using api::SearchRequest;
  bind_robot_costs();
  emscripten::value_object<SearchRequest>("SearchRequest")
      .field("state", &SearchRequest::state)
      .field("format", &SearchRequest::format)
      .field("goal", &SearchRequest::goal)
      .field("side", &SearchRequest::side)
      .field("axis", &SearchRequest::axis)
      .field("moves", &SearchRequest::moves)
      .field("metric", &SearchRequest::metric)
      .field("maxLength", &SearchRequest::max_length)
      .field("answered", &SearchRequest::answered);
  record<AnswersData>("AnswersData")
      .field("algs", &AnswersData::algs)
      .field("length", &AnswersData::length);
  emscripten::value_object<InsertionRequest>("InsertionRequest")
      .field("state", &InsertionRequest::state)
      .field("skeleton", &InsertionRequest::skeleton)
      .field("count", &InsertionRequest::count);
  record<InsertionData>("InsertionData")
      .field("before", &InsertionData::before)
      .field("insertion", &InsertionData::insertion)
      .field("after", &InsertionData::after)
      .field("alg", &InsertionData::alg)
      .field("length", &InsertionData::length)
      .field("canceled", &InsertionData::canceled);
  emscripten::register_type<Result<std::vector<InsertionData>>>("InsertionData[] | Failure");
  emscripten::function("startSearch", &start_search);
  emscripten::function("takeAnswers", &take_answers);
  emscripten::function("bytesOfSearch", &bytes_of_search);
  emscripten::function("startCheaper", &start_cheaper);
  emscripten::function("findInsertions", &find_insertions);
}

}  // namespace quarterturn::wire
