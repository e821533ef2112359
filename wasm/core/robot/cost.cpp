#include "robot/cost.hpp"

#include <algorithm>
#include <limits>

namespace quarterturn {
namespace {

constexpr double no_way = std::numeric_limits<double>::infinity();

}  // namespace

RobotCostTable::RobotCostTable(const RobotCosts& costs) : costs_(costs) {
  const std::array<Hold, 24> holds = Hold().all_holds();
  for (ByHold& ways : ways_) ways.fill(no_way);
  for (int from = 0; from < std::ssize(holds); ++from) {
    bottoms_[from] = Hold().side(holds[from].color(Face::D));
    const auto allow = [&](Face axis, int amount, double cost) {
      const Hold to = holds[from].rotated(Move::rotation(3, axis, amount));
      ways_[std::ranges::find(holds, to) - holds.begin()][from] = cost;
    };
    allow(Face::U, 0, 0);
    allow(Face::U, 1, costs.spin);
    allow(Face::U, -1, costs.spin);
    allow(Face::U, 2, costs.half_spin);
    allow(Face::R, 1, costs.flip);
  }
  // Floyd and Warshall.
  for (std::size_t via = 0; via < holds.size(); ++via) {
    for (ByHold& ways : ways_) {
      for (std::size_t from = 0; from < holds.size(); ++from)
        ways[from] = std::min(ways[from], ways[via] + ways_[via][from]);
    }
  }
}

RobotCostTable::ByHold RobotCostTable::after(const ByHold& before, Move turn) const {
  const double twist =
      turn.quarters() == 2 ? std::min(costs_.half_twist, 2 * costs_.twist) : costs_.twist;
  ByHold costs{};
  costs.fill(no_way);
  for (std::size_t to = 0; to < costs.size(); ++to) {
    if (bottoms_[to] != turn.face) continue;
    for (std::size_t from = 0; from < costs.size(); ++from)
      costs[to] = std::min(costs[to], before[from] + ways_[to][from] + twist);
  }
  return costs;
}

double RobotCostTable::cost_of(std::span<const Move> turns) const {
  ByHold costs{};
  costs.fill(no_way);
  costs.front() = 0;
  for (std::size_t at = 0; at < turns.size(); ++at) {
    if (at + 1 == turns.size() || turns[at + 1].face != opposite(turns[at].face)) {
      costs = after(costs, turns[at]);
      continue;
    }
    const ByHold exchanged = after(after(costs, turns[at + 1]), turns[at]);
    costs = after(after(costs, turns[at]), turns[at + 1]);
    for (std::size_t hold = 0; hold < costs.size(); ++hold)
      costs[hold] = std::min(costs[hold], exchanged[hold]);
    ++at;
  }
  return std::ranges::min(costs);
}

}  // namespace quarterturn
