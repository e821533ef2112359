#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace quarterturn {

/// xoshiro256**. Ours rather than the standard library's, whose distributions differ between
/// platforms: a seed must mean the same state everywhere and for good.
class Random {
 public:
  /// Any text is a seed, and all of it counts: 256 bits of state reach every cube.
  explicit constexpr Random(std::string_view seed) {
    std::uint64_t stream = 0;
    for (std::uint64_t& word : state_) {
      word = mix(++stream);
      for (const char letter : seed) word = mix(word ^ static_cast<std::uint8_t>(letter));
    }
  }

  /// Uniform in [0, bound).
  constexpr int below(int bound) {
    const std::uint64_t biased = -static_cast<std::uint64_t>(bound) % bound;
    std::uint64_t draw = next();
    while (draw < biased) draw = next();
    return static_cast<int>(draw % bound);
  }

  template <class T, std::size_t N>
  constexpr void shuffle(std::span<T, N> items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

 private:
  /// One step of SplitMix64.
  static constexpr std::uint64_t mix(std::uint64_t x) {
    x += 0x9E3779B97F4A7C15;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
  }

  constexpr std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(b * 5, 7) * 9;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  std::array<std::uint64_t, 4> state_{};
};

}  // namespace quarterturn
