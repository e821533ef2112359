#pragma once

#include <memory>

#include "solve/job.hpp"
#include "solve/pocket.hpp"
#include "solve/tables/tables.hpp"

namespace quarterturn {

enum class Method : std::uint8_t { fast, beginner };

[[nodiscard]] Result<Method> parse_method(std::string_view name);
[[nodiscard]] Result<Metric> parse_metric(std::string_view name);

struct SolveOptions {
  Method method = Method::fast;
  Metric metric = Metric::htm;
  std::optional<int> max_length;
};

/// Hands out jobs, and owns the tables that they share: it must outlive them.
class Solver {
 public:
  /// Refuses a cube that cannot be solved.
  [[nodiscard]] Result<std::unique_ptr<Job>> solve(const Cube& cube,
                                                   const SolveOptions& options = {});

  /// The job's "solution" is the scramble.
  [[nodiscard]] Result<std::unique_ptr<Job>> scramble(int size, std::string_view seed);

 private:
  [[nodiscard]] Tables& tables();
  [[nodiscard]] const PocketSolver& pocket(Metric metric);
  [[nodiscard]] Moves solve_pocket(const Cube& cube, Metric metric);

  std::unique_ptr<Tables> tables_;
  std::array<std::unique_ptr<PocketSolver>, 2> pockets_;
};

}  // namespace quarterturn
