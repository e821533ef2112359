#pragma once

#include "cube/cube.hpp"
#include "support/limits.hpp"

namespace quarterturn::big {

/// A cube's colors by spot, filled up to whole words.
using Look = std::array<Color, (sticker_count(limits::max_size) + 7) / 8 * 8>;

[[nodiscard]] Look look_of(const Cube& cube);
[[nodiscard]] std::uint64_t fingerprint_of(const Look& look, int size);

/// Two pieces side by side have a bond if their colors agree where they meet. A turn breaks or
/// mends only the bonds across its cut, so a cube that is few turns from solved has many left, and
/// they show how to turn back.
class Bonds {
 public:
  struct Disorder {
    /// For each cut, the square root of its broken bonds. A plain count lets many cuts be nearly
    /// mended, by turns in the wrong order.
    int total = 0;
    /// What turning the layers up to a cut adds at that cut: by axis, cut and quarter turns.
    std::array<std::array<std::array<int, 4>, limits::max_size - 1>, 3> changes{};

    /// After a turn from U, R or F that leaves the farthest layer alone. It overlooks that broken
    /// bonds are carried from one cut to another, but is 0 exactly if the cube is solved.
    [[nodiscard]] int after(Move turn) const {
      const auto& by_cut = changes[index(turn.face)];
      const int first = turn.layers.first;
      return total + by_cut[turn.layers.last][turn.quarters()] +
             (first > 0 ? by_cut[first - 1][turn.inverse().quarters()] : 0);
    }
  };

  explicit Bonds(int size);

  [[nodiscard]] Disorder disorder_of(const Look& look) const;
  /// The share of one cut in the total, if all its bonds are broken.
  [[nodiscard]] int of_broken_cut() const { return roots_.back(); }
  [[nodiscard]] int most() const { return 3 * (size_ - 1) * of_broken_cut(); }

 private:
  /// The stickers around a layer: four rows, with three bits for each color.
  using Belt = std::array<std::uint32_t, 4>;

  [[nodiscard]] int broken_between(const Belt& turned, int quarters, const Belt& still) const;

  int size_;
  std::vector<std::uint16_t> spots_;  ///< By axis and layer, clockwise around it.
  std::vector<int> roots_;            ///< In sixteenths.
  std::uint32_t inner_bits_ = 0;      ///< The lowest of each color in a row, but for its ends.
};

}  // namespace quarterturn::big
