#include "scan/assignment.hpp"

#include <algorithm>
#include <bit>

#include "cube/geometry.hpp"
#include "pieces/slots.hpp"

namespace quarterturn {
namespace {

constexpr double unsolvable_cost = 6;
constexpr double impossible = 1e18;

/// Fills the slots of one kind in order, remembering for each set of pieces used, total
/// orientation and parity the cheapest way to get there.
class SlotFilling {
 public:
  SlotFilling(const PaintCosts& costs, int size, const Hold& hold, PieceKind kind)
      : size_(size), hold_(hold), kind_(kind), nodes_(std::size_t{6} << slot_count(kind)) {
    std::array<std::array<double, 24>, 12> prices{};
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      for (int choice = 0; choice < 24; ++choice) {
        for_each_sticker(slot, choice,
                         [&](int spot, int paint) { prices[slot][choice] += costs[spot][paint]; });
      }
    }
    nodes_[0].cost = 0;
    for (int from = 0; from < end(0, 0); ++from) {
      if (nodes_[from].cost < impossible)
        extend(from, prices[std::popcount(static_cast<unsigned>(from / 6))]);
    }
  }

  /// The node at which all slots are filled.
  [[nodiscard]] int end(int orientation, int parity) const {
    return ((1 << slot_count(kind_)) - 1) * 6 + orientation * 2 + parity;
  }

  /// The cheapest end with this parity, and its cost.
  [[nodiscard]] std::pair<double, int> best(int parity) const {
    std::pair<double, int> found{impossible, 0};
    for (int orientation = 0; orientation < sides_of(kind_); ++orientation) {
      const int node = end(orientation, parity);
      found = std::min(found, {nodes_[node].cost + (orientation == 0 ? 0 : unsolvable_cost), node});
    }
    return found;
  }

  void paint(int node, std::vector<int>& paints) const {
    for (int slot = slot_count(kind_) - 1; slot >= 0; --slot, node = nodes_[node].previous) {
      for_each_sticker(slot, nodes_[node].choice,
                       [&](int spot, int paint) { paints[spot] = paint; });
    }
  }

 private:
  struct Node {
    double cost = impossible;
    int previous = 0;
    int choice = 0;
  };

  void for_each_sticker(int slot, int choice, auto visit) const {
    const Piece piece = Piece::of(choice / sides_of(kind_), choice % sides_of(kind_));
    int side = 0;
    for (const int spot : slot_spots(kind_, slot, size_))
      visit(spot, index(hold_.color(face_shown(kind_, piece, side++))));
  }

  void extend(int from, const std::array<double, 24>& prices) {
    const int sides = sides_of(kind_);
    const unsigned used = from / 6;
    for (int id = 0; id < slot_count(kind_); ++id) {
      if ((used >> id & 1) != 0) continue;
      const int parity = (from + std::popcount(used >> id)) % 2;
      for (int orientation = 0; orientation < sides; ++orientation) {
        const int choice = id * sides + orientation;
        Node& to =
            nodes_[(used | 1U << id) * 6 + (from % 6 / 2 + orientation) % sides * 2 + parity];
        if (nodes_[from].cost + prices[choice] < to.cost)
          to = {nodes_[from].cost + prices[choice], from, choice};
      }
    }
  }

  int size_;
  Hold hold_;
  PieceKind kind_;
  std::vector<Node> nodes_;
};

}  // namespace

Assignment assign_by_counts(const PaintCosts& costs) {
  Assignment result{std::vector<int>(costs.size()), 0};
  std::vector<int>& paints = result.paints;
  for (std::size_t spot = 0; spot < costs.size(); ++spot) paints[spot] = static_cast<int>(spot % 6);
  for (bool has_improved = true; has_improved;) {
    has_improved = false;
    for (std::size_t b = 1; b < costs.size(); ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        if (costs[a][paints[b]] + costs[b][paints[a]] >=
            costs[a][paints[a]] + costs[b][paints[b]] - 1e-9)
          continue;
        std::swap(paints[a], paints[b]);
        has_improved = true;
      }
    }
  }
  for (std::size_t spot = 0; spot < costs.size(); ++spot) result.cost += costs[spot][paints[spot]];
  return result;
}

Assignment assign_by_pieces(const PaintCosts& costs, int size, const Hold& hold) {
  Assignment result{std::vector<int>(costs.size()), impossible};
  const SlotFilling corners(costs, size, hold, PieceKind::corner);
  if (size == 2) {
    const auto [cost, node] = std::min(corners.best(0), corners.best(1));
    corners.paint(node, result.paints);
    result.cost = cost;
    return result;
  }
  const SlotFilling edges(costs, size, hold, PieceKind::edge);
  for (int parities = 0; parities < 4; ++parities) {
    const auto [corner_cost, corner_node] = corners.best(parities / 2);
    const auto [edge_cost, edge_node] = edges.best(parities % 2);
    const double cost =
        corner_cost + edge_cost + (parities / 2 == parities % 2 ? 0 : unsolvable_cost);
    if (cost >= result.cost) continue;
    result.cost = cost;
    corners.paint(corner_node, result.paints);
    edges.paint(edge_node, result.paints);
  }
  for (const Face face : all_faces) {
    result.paints[center_spot(size, face)] = index(hold.color(face));
    result.cost += costs[center_spot(size, face)][index(hold.color(face))];
  }
  return result;
}

}  // namespace quarterturn
