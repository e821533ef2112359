#pragma once

#include <array>
#include <optional>
#include <span>

#include "cube/move.hpp"

namespace quarterturn {

/// Which color faces each side. A color scheme is a hold too: the one the cube starts in.
class Hold {
 public:
  /// The Western scheme: white on top, green in front, red on the right.
  constexpr Hold() = default;

  /// From the colors in URFDLB order; nothing unless all six differ.
  [[nodiscard]] static std::optional<Hold> from_colors(const std::array<Color, 6>& colors);

  [[nodiscard]] Color color(Face side) const { return colors_[index(side)]; }
  [[nodiscard]] Face side(Color color) const;

  /// The hold after the whole cube turns as the layers of `move` do.
  [[nodiscard]] Hold rotated(Move move) const;
  /// The hold after `move`, which changes it if it carries the centers along.
  [[nodiscard]] Hold after(Move move, int size) const;
  [[nodiscard]] Hold after(std::span<const Move> moves, int size) const;

  /// The fewest rotations that lead to `target`; nothing if that is another scheme.
  [[nodiscard]] std::optional<Moves> rotation_to(const Hold& target, int size) const;

  /// The 24 holds of this scheme, this one first.
  [[nodiscard]] std::array<Hold, 24> all_holds() const;

  friend bool operator==(const Hold&, const Hold&) = default;

 private:
  std::array<Color, 6> colors_{Color::white,  Color::red,    Color::green,
                               Color::yellow, Color::orange, Color::blue};
};

/// The 30 ways to color a cube, the Western one first.
[[nodiscard]] const std::array<Hold, 30>& all_schemes();

/// One demand on a hold, as in "blue on top".
struct Facing {
  Face side = Face::U;
  Color color = Color::white;
};

/// The hold of `scheme` that meets all of `facings`. Two adjacent sides fix it; where they leave a
/// choice it is the one nearest to `scheme`.
[[nodiscard]] Result<Hold> find_hold(const Hold& scheme, std::span<const Facing> facings);

/// Reads "western", "japanese" or six color letters in URFDLB order.
[[nodiscard]] Result<Hold> parse_scheme(std::string_view text);

}  // namespace quarterturn
