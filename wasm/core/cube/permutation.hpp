#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace quarterturn {

/// A rearrangement of the points 0 to degree - 1. Products compose left to right.
class Permutation {
 public:
  using Point = std::uint16_t;  // a 7×7×7 has 294 stickers

  /// The identity.
  explicit Permutation(int degree = 0);

  /// From the point that ends up at each place; nothing unless each occurs once.
  [[nodiscard]] static std::optional<Permutation> from_sources(std::span<const int> sources);

  [[nodiscard]] int degree() const { return static_cast<int>(sources_.size()); }
  /// The point that ends up at `place`.
  [[nodiscard]] int source(int place) const { return sources_[place]; }
  [[nodiscard]] std::span<const Point> sources() const { return sources_; }
  [[nodiscard]] bool is_identity() const;

  [[nodiscard]] Permutation inverse() const;
  /// Takes the same time for every exponent, negative ones included.
  [[nodiscard]] Permutation power(std::int64_t exponent) const;

  /// Then exchanges what is at two places.
  void exchange(int a, int b) { std::swap(sources_[a], sources_[b]); }
  /// Then moves what is at each of four places `steps` places on.
  void cycle(std::span<const Point, 4> places, int steps);

  friend Permutation operator*(const Permutation& first, const Permutation& second);
  friend bool operator==(const Permutation&, const Permutation&) = default;

 private:
  std::vector<Point> sources_;
};

}  // namespace quarterturn
