#pragma once

#include <array>
#include <vector>

#include "cube/geometry.hpp"
#include "cube/move.hpp"
#include "cube/permutation.hpp"

namespace quarterturn::big {

/// The 24 spots that rotations of the whole cube exchange. No turn takes a sticker out of its ring.
///
/// A ring has one seat for each face and each of its four neighbors. Rows are counted from that
/// neighbor, so the same seat of two rings lies on the same face, along the same edge:
///
///            neighbor
///     .  a  b  c  .      a, b and c, the rings (0, 1) to (0, 3), make up one edge;
///     .  x  t  .  .      x and t, the rings (1, 1) and (1, 2), are centers.
///
/// Seats e and e + 12 lie along the same edge. Only quarter turns of R and L take an edge's sticker
/// from the first twelve, the oriented ones, to the others.
class Ring {
 public:
  static constexpr int seats = 24;
  static constexpr int edges = 12;
  using Seats = std::array<std::uint8_t, seats>;

  Ring(int size, int row, int column);

  [[nodiscard]] static Face face(int seat);
  [[nodiscard]] static Face neighbor(int seat);
  /// The seat on `face` beside `neighbor`.
  [[nodiscard]] static int seat_of(Face face, Face neighbor);
  /// A bit for each seat on these faces, such as "RL".
  [[nodiscard]] static std::uint32_t seats_on(std::string_view faces);
  static constexpr std::uint32_t oriented_seats = (1U << edges) - 1;

  [[nodiscard]] int spot(int seat) const { return spots_[seat]; }
  /// Where the sticker that is on `seat` belongs.
  [[nodiscard]] int home(const Permutation& stickers, int seat) const {
    return seat_of_spot_[stickers.source(spots_[seat])];
  }
  /// A bit for each seat whose sticker belongs on one of `homes`.
  [[nodiscard]] std::uint32_t holding(const Permutation& stickers, std::uint32_t homes) const;
  /// Whether it takes an odd number of exchanges to bring all 24 home.
  [[nodiscard]] bool is_odd(const Permutation& stickers) const;
  /// Where `move` takes the sticker on each seat.
  [[nodiscard]] Seats destinations(Move move) const;

 private:
  int size_;
  std::array<int, seats> spots_{};
  std::vector<std::uint8_t> seat_of_spot_;
};

/// Whether it takes an odd number of exchanges to sort these numbers, which differ and are
/// below 32.
[[nodiscard]] bool is_odd_arrangement(std::span<const std::uint8_t> numbers);

}  // namespace quarterturn::big
