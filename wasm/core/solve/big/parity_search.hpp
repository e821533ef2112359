#pragma once

#include <deque>
#include <map>

#include "solve/big/bonds.hpp"
#include "solve/big/phase.hpp"
#include "solve/big/ring.hpp"
#include "solve/tables/tables.hpp"

namespace quarterturn::big {

/// The same cube, with its stickers named so that its centers are home. Nothing unless they are
/// solved.
[[nodiscard]] std::optional<Cube> with_centers_home(const Cube& cube);

/// Reduces a cube whose centers are solved and whose edges nearly are, by up to four outer turns
/// and a known sequence. The two meet in the middle: a sequence joins the edges exactly if they are
/// joined as wrongly as its inverse leaves them. With two rings of wings it may take two sequences.
class ParitySearch {
 public:
  /// The cube's centers must be home, and the tables built.
  ParitySearch(const Tables& tables, const Cube& cube);

  /// Takes about as long as `budget` positions of another search. True once it has ended.
  bool step(int budget);
  /// Those reductions that promise the shortest solutions. There may be none.
  [[nodiscard]] std::vector<PartialSolution> partials() const;

 private:
  /// How a ring's wings lie against the middle of the edges, and whether their order is odd. It
  /// does not tell which edge is which.
  using Joining = std::pair<Ring::Seats, bool>;
  /// The inner ring, and from size 6 the outer.
  using Joinings = std::array<Joining, 2>;
  struct Sequence {
    Moves moves;
    Permutation effect;
  };
  struct Setup {
    Moves moves;
    int turns_left;
  };
  enum class Goal : std::uint8_t { all_at_once, inner_first, outer_next };

  void list_sequences();
  /// False if there is nothing more to try.
  bool begin_next_goal();
  /// Gives the number of sequences that fit.
  int try_setup(const Setup& setup);
  void consider(const Moves& setup, const Sequence& sequence, const Permutation& stickers);
  [[nodiscard]] Joinings joinings_of(const Permutation& stickers) const;
  /// The 3×3×3 of the corners and the middle of the edges.
  [[nodiscard]] PieceCube rest_of(const Permutation& stickers) const;
  [[nodiscard]] int fewest_moves_for(const PieceCube& rest) const;

  const Tables& tables_;
  Cube cube_;
  Bonds bonds_;
  Ring middle_;  ///< On an even cube, the inner wings' other stickers.
  std::vector<Ring> wings_;
  std::size_t listed_ = 0;  ///< Of the known sequences, each on each choice of layers.
  std::map<Joinings, std::vector<Sequence>> sequences_;  ///< By what they join.
  Goal goal_ = Goal::all_at_once;
  std::deque<Setup> setups_;  ///< The shortest come first.
  int fits_ = 0;              ///< For this goal.
  /// By the length that they promise, and then by the fingerprint of the cube that they leave.
  std::map<std::pair<int, std::uint64_t>, Moves> best_;
};

}  // namespace quarterturn::big
