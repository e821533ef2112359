#include "solve/big/bonds.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "solve/big/beam_levels.hpp"

namespace quarterturn::big {

Look look_of(const Cube& cube) {
  Look look{};
  std::ranges::copy(cube.colors(), look.begin());
  return look;
}

std::uint64_t fingerprint_of(const Look& look, int size) {
  std::uint64_t fingerprint = 0;
  for (int spot = 0; spot < sticker_count(size); spot += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, &look[spot], sizeof word);
    fingerprint = fingerprint_with(fingerprint, word);
  }
  return fingerprint;
}

Bonds::Bonds(int size) : size_(size) {
  const int reach = size - 1;
  for (int number = 0; number < 3; ++number) {
    const Face axis = all_faces[number];
    for (int layer = 0; layer < size; ++layer) {
      Face side = all_faces[(number + 1) % 3];
      for (int row = 0; row < 4; ++row, side = turned(side, axis)) {
        const Vector middle = normal(axis) * (reach - 2 * layer) + normal(side) * reach;
        for (int along = -reach; along <= reach; along += 2)
          spots_.push_back(number_of(size, {middle + normal(turned(side, axis)) * along, side}));
      }
    }
  }
  for (int broken = 0; broken <= 4 * reach; ++broken)
    roots_.push_back(static_cast<int>(std::lround(16 * std::sqrt(broken))));
  for (int place = 1; place < reach; ++place) inner_bits_ |= 1U << 3 * place;
}

Bonds::Disorder Bonds::disorder_of(const Look& look) const {
  Disorder disorder;
  auto spot = spots_.begin();
  for (auto& by_cut : disorder.changes) {
    std::array<Belt, limits::max_size> belts{};
    for (Belt& belt : std::span(belts).first(size_)) {
      for (std::uint32_t& row : belt) {
        for (int place = 0; place < size_; ++place) row = row << 3 | index(look[*spot++]);
      }
    }
    for (int cut = 0; cut + 1 < size_; ++cut) {
      const auto after = [&](int quarters) {
        return roots_[broken_between(belts[cut], quarters, belts[cut + 1])];
      };
      const int now = after(0);
      disorder.total += now;
      for (const int quarters : {1, 2, 3}) by_cut[cut][quarters] = after(quarters) - now;
    }
  }
  return disorder;
}

int Bonds::broken_between(const Belt& turned, int quarters, const Belt& still) const {
  Belt differing;
  for (int row = 0; row < 4; ++row) {
    const std::uint32_t bits = turned[row] ^ still[(row + quarters) % 4];
    differing[row] = bits | bits >> 1 | bits >> 2;
  }
  int broken = 0;
  for (int row = 0; row < 4; ++row) {
    // A row's last sticker and the next row's first are on one piece.
    const std::uint32_t at_edge = differing[row] | differing[(row + 1) % 4] >> 3 * (size_ - 1);
    broken += std::popcount(differing[row] & inner_bits_) + static_cast<int>(at_edge & 1);
  }
  return broken;
}

}  // namespace quarterturn::big
