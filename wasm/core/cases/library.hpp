#pragma once

#include <array>
#include <span>
#include <string_view>

#include "support/message.hpp"

/// The cases that speedcubers learn by heart, under the names and numbers that they use.
namespace quarterturn {

struct NamedCase {
  Wording name;  ///< Its id is public.
  /// The case, as it is held for the sequence: some places, and for each of their letters the face
  /// on which the sticker there belongs. A dot stands for any.
  std::string_view places;
  std::string_view shown;
  std::string_view moves;
  const Wording* shape = nullptr;  ///< What the top looks like, where cases are grouped by that.
};

inline constexpr std::string_view last_layer_places = "URF UFL ULB UBR UR UF UL UB";

/// The pair of the front right slot, with its pieces there or in the top layer.
[[nodiscard]] std::span<const NamedCase> f2l_cases();
[[nodiscard]] std::span<const NamedCase> oll_cases();
/// Of these two, a case is the same whichever side's color is taken as the front's.
[[nodiscard]] std::span<const NamedCase> pll_cases();
[[nodiscard]] std::span<const NamedCase> cmll_cases();

}  // namespace quarterturn
