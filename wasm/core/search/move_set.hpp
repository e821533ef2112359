#pragma once

#include <bit>

#include "cube/move.hpp"
#include "cube/permutation.hpp"
#include "support/error.hpp"

namespace quarterturn::search {

/// How moves are counted, as in `count_moves`.
enum class Metric : std::uint8_t { htm, qtm, stm };

[[nodiscard]] Result<Metric> parse_search_metric(std::string_view name);

/// Some of a move set's moves, a bit for each number.
using MoveBits = std::uint64_t;

/// Removes and returns the lowest move of a set that is not empty.
constexpr int take_move(MoveBits& moves) {
  const int move = std::countr_zero(moves);
  moves &= moves - 1;
  return move;
}

/// The moves that a search may make. Equal sets number their moves alike, however they were listed.
class MoveSet {
 public:
  static constexpr int most_moves = 64;

  /// A quarter turn brings its other two powers along, and a half turn stands for itself.
  [[nodiscard]] static Result<MoveSet> of(std::span<const Move> families, int size, Metric metric);
  /// From families in the standard dialect: "R U", or "⟨R, U⟩" as generators are often written.
  [[nodiscard]] static Result<MoveSet> parse(std::string_view families, int size, Metric metric);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Metric metric() const { return metric_; }
  [[nodiscard]] int count() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] Move move(int number) const { return moves_[number]; }
  [[nodiscard]] int number_of(Move move) const;
  [[nodiscard]] int cost(int number) const { return costs_[number]; }
  [[nodiscard]] int highest_cost() const;
  [[nodiscard]] std::span<const Permutation> effects() const { return effects_; }

  [[nodiscard]] MoveBits all() const { return ~MoveBits{0} >> (most_moves - count()); }
  /// What may follow a move: not the same layers again, and one axis's layers in one order only.
  [[nodiscard]] MoveBits followers(int number) const { return followers_[number]; }

  friend bool operator==(const MoveSet& a, const MoveSet& b) {
    return a.size_ == b.size_ && a.moves_ == b.moves_ && a.costs_ == b.costs_;
  }

 private:
  int size_ = 3;
  Metric metric_ = Metric::htm;
  Moves moves_;
  std::vector<int> costs_;
  std::vector<Permutation> effects_;
  std::vector<MoveBits> followers_;
};

}  // namespace quarterturn::search
