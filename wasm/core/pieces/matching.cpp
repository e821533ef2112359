#include "pieces/matching.hpp"

#include <algorithm>
#include <vector>

namespace quarterturn {
namespace {

constexpr int unmatched = -1;

constexpr bool has_bit(std::uint32_t bits, int number) { return (bits >> number & 1) != 0; }

/// Finds a piece for `slot` along an augmenting path: other slots give way where they can.
bool match_slot(std::span<const std::uint32_t> allowed, int slot, std::span<int> slot_of,
                std::uint32_t& visited) {
  for (int piece = 0; piece < std::ssize(allowed); ++piece) {
    if (!has_bit(allowed[slot] & ~visited, piece)) continue;
    visited |= 1U << piece;
    if (slot_of[piece] != unmatched && !match_slot(allowed, slot_of[piece], slot_of, visited))
      continue;
    slot_of[piece] = slot;
    return true;
  }
  return false;
}

}  // namespace

void keep_perfect_matchings(std::span<std::uint32_t> allowed) {
  const int count = static_cast<int>(allowed.size());
  std::vector<int> slot_of(count, unmatched);
  for (int slot = 0; slot < count; ++slot) {
    std::uint32_t visited = 0;
    if (match_slot(allowed, slot, slot_of, visited)) continue;
    std::ranges::fill(allowed, 0);
    return;
  }

  // A piece leads to each one that could take its slot. Any other matching differs from this one
  // by cycles of such steps, so a step is of use only if a way leads back.
  std::vector<std::uint32_t> leads_to(count);
  for (int piece = 0; piece < count; ++piece) leads_to[piece] = allowed[slot_of[piece]];
  for (int via = 0; via < count; ++via) {
    for (std::uint32_t& reached : leads_to) {
      if (has_bit(reached, via)) reached |= leads_to[via];
    }
  }
  for (int piece = 0; piece < count; ++piece) {
    for (int other = 0; other < count; ++other) {
      if (!has_bit(leads_to[other], piece)) allowed[slot_of[piece]] &= ~(1U << other);
    }
  }
}

}  // namespace quarterturn
