// The module for sizes 2 and 3. It also has the deep tables, and subgroups.

#include "jobs.hpp"
#include "permutations.hpp"

namespace quarterturn::wire {
namespace {

struct GroupData {
  int size = 3;
  std::vector<std::vector<int>> generators;
  std::optional<CubeData> member;
  bool is_as_held = false;
  std::optional<std::string> hold;
};

StartedData start_group(const GroupData& group) {
  return enlist(api::Engine::group({group.size, to_permutations(group.generators),
                                    group.member.transform(to_cube), group.is_as_held,
                                    group.hold.transform(from_letters)}));
}

api::GroupFacts facts_of_group(int job) { return job_numbered<api::GroupJob>(job).facts(); }

StartedData start_preparing(const std::string& tables) { return enlist(engine().prepare(tables)); }

}  // namespace

Solver make_solver(TableStore* store, const std::shared_ptr<Threads>& threads) {
  return {nullptr, nullptr, store, threads, nullptr};
}

EMSCRIPTEN_BINDINGS(solver) {
  emscripten::register_type<std::vector<std::vector<int>>>("number[][]");
  emscripten::register_optional<bool>();
  emscripten::register_optional<CubeData>();
  emscripten::value_object<GroupData>("GroupData")
      .field("size", &GroupData::size)
      .field("generators", &GroupData::generators)
      .field("member", &GroupData::member)
      .field("asHeld", &GroupData::is_as_held)
      .field("hold", &GroupData::hold);
  emscripten::value_object<api::GroupFacts>("GroupFactsData")
      .field("order", &api::GroupFacts::order)
      .field("abelian", &api::GroupFacts::is_abelian)
      .field("contains", &api::GroupFacts::contains);
  emscripten::function("startGroup", &start_group);
  emscripten::function("factsOfGroup", &facts_of_group);
  emscripten::function("startPreparing", &start_preparing);
}

}  // namespace quarterturn::wire
