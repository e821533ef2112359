#pragma once

#include <bitset>
#include <optional>

#include "cube/geometry.hpp"
#include "cube/permutation.hpp"
#include "support/limits.hpp"

namespace quarterturn::search {

/// Stickers, by the numbers of their home spots.
using StickerSet = std::bitset<sticker_count(limits::max_size)>;

/// The stickers that may be on the reference spot of a slot. One sticker fixes its whole piece.
struct Demand {
  int spot = 0;
  StickerSet stickers;

  friend bool operator==(const Demand&, const Demand&) = default;
};

/// A demand for each slot that matters.
using Demands = std::vector<Demand>;

struct Goal {
  int size = 3;
  /// Meeting any one is enough. All are about the same spots, in the same order.
  std::vector<Demands> alternatives;

  [[nodiscard]] bool is_met_by(const Permutation& stickers) const;
  friend bool operator==(const Goal&, const Goal&) = default;
};

/// For each spot, the face whose color it must show; nothing where that does not matter.
using WantedFaces = std::vector<std::optional<Face>>;

[[nodiscard]] Demands demands_to_show(int size, const WantedFaces& wanted);

}  // namespace quarterturn::search
