// Subgroups, which may take long. JavaScript knows them by number.

#include <map>

#include "group/cube_group.hpp"
#include "permutations.hpp"
#include "wire.hpp"

namespace quarterturn::wire {
namespace {

struct OpenGroup {
  CubeGroup group;
  CubeGroup::Search search{std::vector<PatternSearch>()};
};

std::map<int, OpenGroup>& groups() {
  static std::map<int, OpenGroup> all;
  return all;
}

int start_group(int size, const std::vector<std::vector<int>>& generators) {
  const int id = groups().empty() ? 1 : groups().rbegin()->first + 1;
  groups().try_emplace(id, OpenGroup{CubeGroup(size, to_permutations(generators))});
  return id;
}

bool step_group(int id, int budget) { return groups().at(id).group.build(budget); }
std::string group_order(int id) { return groups().at(id).group.order(); }
bool is_abelian(int id) { return groups().at(id).group.is_abelian(); }
void end_group(int id) { groups().erase(id); }

bool group_contains(int id, int size, const std::vector<int>& stickers) {
  return groups().at(id).group.contains_in_some_hold(Cube(size, to_permutation(stickers), {}));
}

/// The scheme and the hold are color letters; the hold is empty for the cube's own.
void start_group_search(int id, int size, const std::vector<int>& stickers,
                        const std::string& scheme, const std::string& hold) {
  const Cube cube(size, to_permutation(stickers), parse_scheme(scheme).value());
  OpenGroup& open = groups().at(id);
  open.search = open.group.search_as_held(
      cube, hold.empty() ? std::nullopt : std::optional(parse_scheme(hold).value()));
}

/// 1 for yes, 0 for no, and -1 until that is known.
int step_group_search(int id, int budget) {
  const std::optional<bool> answer = groups().at(id).search.step(budget);
  return answer ? static_cast<int>(*answer) : -1;
}

}  // namespace

EMSCRIPTEN_BINDINGS(groups) {
  using emscripten::function;
  emscripten::register_type<std::vector<std::vector<int>>>("number[][]");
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
