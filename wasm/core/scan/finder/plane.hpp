#pragma once

#include <cmath>

#include "scan/picture.hpp"

namespace quarterturn::finder {

/// A place or a step, in a picture or on a face.
using Vector = Pixel;

constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vector operator*(double factor, Vector a) { return {factor * a.x, factor * a.y}; }
constexpr double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
/// Positive where `b` is clockwise from `a`, since y points down.
constexpr double cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
inline double length(Vector a) { return std::sqrt(dot(a, a)); }

/// The two sides of a parallelogram, which is what a small square looks like from any angle.
struct Axes {
  Vector right;
  Vector down;

  [[nodiscard]] constexpr double area() const { return cross(right, down); }
  [[nodiscard]] constexpr Vector step(Vector by) const { return by.x * right + by.y * down; }
  /// The inverse of `step`.
  [[nodiscard]] constexpr Vector measure(Vector offset) const {
    return (1 / area()) * Vector{cross(offset, down), cross(right, offset)};
  }
  /// How far another parallelogram reaches along these axes. It does not matter how that one is
  /// turned, so a round patch is measured as well as a square one.
  [[nodiscard]] Vector extent_of(const Axes& other) const {
    const Vector a = measure(other.right);
    const Vector b = measure(other.down);
    return {length({a.x, b.x}), length({a.y, b.y})};
  }
  /// The cosine of the angle from which a square looks like this.
  [[nodiscard]] double foreshortening() const {
    const double mean_square = (dot(right, right) + dot(down, down)) / 2;
    const double spread = std::sqrt(std::fmax(0, mean_square * mean_square - area() * area()));
    return area() / (mean_square + spread);
  }
};

}  // namespace quarterturn::finder
