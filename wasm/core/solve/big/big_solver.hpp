#pragma once

#include "solve/big/plan.hpp"
#include "solve/big_cubes.hpp"

namespace quarterturn::big {

class BigSolver : public BigCubes {
 public:
  [[nodiscard]] std::unique_ptr<Job> solve(Tables& tables, const Cube& cube,
                                           const SolveOptions& options) override;
  [[nodiscard]] std::unique_ptr<Job> scramble(Tables& tables, std::string_view seed) override;

  double build_tables(int size, int budget) override;
  [[nodiscard]] bool has_tables(int size) override { return plan_for(size)->is_built(); }
  [[nodiscard]] int table_parts(int size) override {
    return static_cast<int>(plan_for(size)->phases().size());
  }
  [[nodiscard]] std::vector<std::uint8_t> save_tables(int size, int part) override {
    return plan_for(size)->save(part);
  }
  bool restore_tables(int size, int part, std::span<const std::uint8_t> saved) override {
    return plan_for(size)->restore(part, saved);
  }

 private:
  [[nodiscard]] std::shared_ptr<Plan> plan_for(int size);
  [[nodiscard]] std::unique_ptr<Job> job_for(Tables& tables, const Cube& cube);

  std::shared_ptr<Plan> last_plan_;
  std::array<std::weak_ptr<Plan>, 4> plans_in_use_;  ///< From size 4.
};

}  // namespace quarterturn::big
