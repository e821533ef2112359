// Subgroups, which may take long. JavaScript knows them by number.

#include <algorithm>
#include <map>

#include "cube/cube.hpp"
#include "group/subgroup.hpp"
#include "permutations.hpp"
#include "wire.hpp"

namespace quarterturn::wire {
namespace {

std::map<int, Subgroup>& groups() {
  static std::map<int, Subgroup> all;
  return all;
}

int start_group(int size, const std::vector<std::vector<int>>& generators) {
  const int id = groups().empty() ? 1 : groups().rbegin()->first + 1;
  groups().try_emplace(id, sticker_count(size), to_permutations(generators));
  return id;
}

bool step_group(int id, int budget) { return groups().at(id).build(budget); }
std::string group_order(int id) { return groups().at(id).order(); }
bool is_abelian(int id) { return groups().at(id).is_abelian(); }
void end_group(int id) { groups().erase(id); }

/// In any hold.
bool group_contains(int id, int size, const std::vector<int>& stickers) {
  return std::ranges::any_of(Hold().all_holds(), [&](const Hold& hold) {
    return groups().at(id).contains(to_permutation(stickers) * Cube(size).held_as(hold).stickers());
  });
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
  function("endGroup", &end_group);
}

}  // namespace quarterturn::wire
