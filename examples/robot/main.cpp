// Takes a cube's stickers, and prints what a turntable robot must do to solve it.

#include <iostream>

#include "formats/state.hpp"
#include "robot/robot.hpp"
#include "solve/solver.hpp"

namespace {

int report(std::string_view problem) {
  std::cerr << problem << '\n';
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace quarterturn;
  if (argc != 2) return report("Usage: robot STICKERS");
  const auto cube = parse_cube(argv[1]);
  if (!cube) return report(cube.error().message);

  Solver solver;
  const auto job = solver.solve(*cube);
  if (!job) return report(job.error().message);
  const std::optional<Solution>& solution = (*job)->run().best;
  if (!solution) return report("No solution was found.");

  const RobotCosts seconds{.spin = 0.5, .half_spin = 0.8, .flip = 1, .twist = 0.7, .half_twist = 1};
  const auto plan = plan_robot(solution->moves(), cube->size(), seconds);
  if (!plan) return report(plan.error().message);

  // Try it on the model before any motor turns.
  if (!cube->apply(plan->moves).is_solved()) return report("The plan does not solve the cube.");
  for (const Move action : plan->moves) std::cout << action_name(action, cube->size()) << ' ';
  std::cout << '(' << plan->cost << " s)\n";
}
