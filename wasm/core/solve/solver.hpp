#pragma once

#include <memory>

#include "formats/reading.hpp"
#include "solve/job.hpp"
#include "solve/tables/tables.hpp"

namespace quarterturn {

enum class Method : std::uint8_t { fast };

[[nodiscard]] Result<Method> parse_method(std::string_view name);

struct SolveOptions {
  Method method = Method::fast;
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

  std::unique_ptr<Tables> tables_;
};

}  // namespace quarterturn
