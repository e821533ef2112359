#pragma once

#include "solve/big/phase.hpp"

namespace quarterturn::big {

/// Finds ways through one phase from many starts, resumably. A start is one of the given ways in
/// one of the phase's variants, and is numbered in that order.
class PhaseSearch {
 public:
  /// The ways must be sorted by length. They and the phase must outlive the search.
  PhaseSearch(int size, const Phase& phase, std::span<const Way> ways, Breadth breadth);
  PhaseSearch(const PhaseSearch&) = delete;
  PhaseSearch& operator=(const PhaseSearch&) = delete;
  virtual ~PhaseSearch() = default;

  /// Looks at about `budget` distances. True once it has ended.
  virtual bool step(int budget) = 0;
  /// How many moves past the shortest start it has looked.
  [[nodiscard]] virtual int depth() const = 0;
  /// The ways to the goal, shortest first. There are none if the search lost its way.
  [[nodiscard]] virtual std::vector<Way> survivors() const = 0;

 protected:
  using States = std::array<Guide::State, most_guides>;
  static constexpr int no_move = 63;
  /// No phase needs this many moves. A search that gets so far is going round in circles.
  static constexpr int deepest = 32;

  [[nodiscard]] std::uint32_t start_count() const { return ways_.size() * phase_.variants.size(); }
  /// How many moves more than the first it has behind it.
  [[nodiscard]] int depth_of_start(std::uint32_t start) const;
  /// Each guide's state. False if one of them says that the goal is out of reach.
  [[nodiscard]] bool read(std::uint32_t start, std::span<Guide::State> states) const;
  [[nodiscard]] Way extend(std::uint32_t start, std::span<const std::uint8_t> path) const;

  int size_;
  const Phase& phase_;
  Breadth breadth_;
  std::size_t guide_count_;
  /// What may follow each move, and `no_move`: turns on one axis come in one order only.
  std::array<MoveSet, no_move + 1> followers_{};

 private:
  [[nodiscard]] Permutation stickers_of(std::uint32_t start) const;

  std::span<const Way> ways_;
};

}  // namespace quarterturn::big
