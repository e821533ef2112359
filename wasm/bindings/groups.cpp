// Subgroups, which may take long. JavaScript knows them by number.

#include "group/cube_group.hpp"
#include "permutations.hpp"
#include "registry.hpp"
#include "values.hpp"

namespace quarterturn::wire {
namespace {

struct OpenGroup {
  CubeGroup group;
  CubeGroup::Search search{std::vector<PatternSearch>()};
};

Registry<OpenGroup>& groups() {
  static Registry<OpenGroup> all;
  return all;
}

int start_group(int size, const std::vector<std::vector<int>>& generators) {
  return groups().add({CubeGroup(size, to_permutations(generators))});
}

bool step_group(int id, int budget) { return groups().at(id).group.build(budget); }
std::string group_order(int id) { return groups().at(id).group.order(); }
bool is_abelian(int id) { return groups().at(id).group.is_abelian(); }
void end_group(int id) { groups().remove(id); }

bool group_contains(int id, const CubeData& cube) {
  return groups().at(id).group.contains_in_some_hold(to_cube(cube));
}

/// Without a hold, it is the cube's own.
void start_group_search(int id, const CubeData& cube, const std::optional<std::string>& hold) {
  OpenGroup& open = groups().at(id);
  open.search = open.group.search_as_held(to_cube(cube), hold.transform(from_letters));
}

std::optional<bool> step_group_search(int id, int budget) {
  return groups().at(id).search.step(budget);
}

}  // namespace

EMSCRIPTEN_BINDINGS(groups) {
  using emscripten::function;
  emscripten::register_type<std::vector<std::vector<int>>>("number[][]");
  emscripten::register_optional<bool>();
  emscripten::register_optional<std::string>();
  function("startGroup", &start_group);
  function("stepGroup", &step_group);
  function("groupOrder", &group_order);
  function("isAbelian", &is_abelian);
  function("groupContains", &group_contains);
  function("startGroupSearch", &start_group_search);
  function("stepGroupSearch", &step_group_search);
  function("endGroup", &end_group);
}

}  // namespace quarterturn::wire
