// Searches for the robot's cheapest solution, which JavaScript steps.

#include "robot/cheaper.hpp"

#include "notation/printer.hpp"
#include "registry.hpp"
#include "robot_costs.hpp"
#include "shared_cache.hpp"
#include "shared_solver.hpp"
#include "values.hpp"

namespace quarterturn::wire {
namespace {

Registry<std::unique_ptr<CheaperSolutionSearch>>& cheaper_searches() {
  static Registry<std::unique_ptr<CheaperSolutionSearch>> all;
  return all;
}

int start_cheaper(const CubeData& data, const std::string& known, const RobotCosts& costs) {
  const Moves moves =
      certain(parse_moves(known, {data.size, Dialect::standard, {}}), "a solution parses");
  return cheaper_searches().add(std::make_unique<CheaperSolutionSearch>(
      shared_solver().tables(), shared_cache(), to_cube(data), moves, costs));
}

void build_tables_for_cheaper(int id, int budget) {
  cheaper_searches().at(id)->build_tables(budget);
}

/// True once no solution is left to try.
bool search_cheaper(int id, int budget) {
  CheaperSolutionSearch& search = *cheaper_searches().at(id);
  search.search(budget);
  return search.is_finished();
}

std::string cheapest_solution(int id, int size) {
  return print(cheaper_searches().at(id)->best(), size);
}

void end_cheaper(int id) { cheaper_searches().remove(id); }

}  // namespace

EMSCRIPTEN_BINDINGS(cheaper) {
  using emscripten::function;
  bind_robot_costs();
  function("startCheaper", &start_cheaper);
  function("buildTablesForCheaper", &build_tables_for_cheaper);
  function("searchCheaper", &search_cheaper);
  function("cheapestSolution", &cheapest_solution);
  function("endCheaper", &end_cheaper);
}

}  // namespace quarterturn::wire
