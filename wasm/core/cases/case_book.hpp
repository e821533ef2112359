#pragma once

#include "cases/library.hpp"
#include "cube/move.hpp"
#include "cube/permutation.hpp"
#include "cube/place.hpp"

namespace quarterturn {

/// Tells which of some cases a 3×3×3 is in. The cube is given as the home of each spot's sticker.
class CaseBook {
 public:
  enum class SideColors : std::uint8_t { as_named, in_any_turn };

  struct Entry {
    const NamedCase* named = nullptr;
    Moves moves;
    std::vector<int> spots;  ///< Those that tell it.
    std::vector<Face> faces;
  };

  struct Match {
    const Entry* entry = nullptr;
    Moves setup;  ///< A turn of the top, or none.
  };

  CaseBook(std::span<const NamedCase> cases, SideColors side_colors);

  /// One for each turn of the top that sets a case up.
  [[nodiscard]] std::vector<Match> matches(const Permutation& homes) const;

 private:
  [[nodiscard]] bool shows(const Permutation& homes, const Entry& entry) const;

  std::vector<Entry> entries_;
  SideColors side_colors_;
};

/// No turn, and the three turns of the top.
[[nodiscard]] std::span<const Moves> top_adjustments();

}  // namespace quarterturn
