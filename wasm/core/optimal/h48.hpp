#pragma once

#include <bit>
#include <vector>

#include "optimal/packed_cube.hpp"
#include "pieces/symmetry.hpp"

namespace quarterturn::optimal {

/// Sebastiano Tronto's H48 coordinate. It tells each corner's tetrad and twist, and each edge's
/// slice and flip: all that half turns cannot bring about. No axis is special in it, so all 48
/// symmetries reduce it, by bringing the corners to the representative of their class.
class H48 {
 public:
  static constexpr int class_count = 3393;
  /// 12! / 4!³ ways to put the edges into slices, rounded up so that a class has whole words.
  static constexpr int slicings = 34'650;
  static constexpr int slicings_per_class = 34'688;
  static constexpr int flip_bits = 11;

  /// Slicing and flips. The flips come last, so a table drops those that it has no room for.
  using EdgeKey = std::uint32_t;
  /// The class, and then an edge key.
  using Key = std::uint64_t;

  /// A position that is only asked about: `first` and then `second`.
  struct Product {
    const PackedCube* first = nullptr;
    const PackedCube* second = nullptr;
  };
  /// Where the entry of a key will be read: `key >> shift` bytes from `bytes`.
  struct Prefetch {
    const std::uint8_t* bytes = nullptr;
    int shift = 63;
  };
  /// What a symmetry, and any turns after it, do to edges: `left`, the edges, and then `right`.
  struct EdgeMap {
    PackedPieces left;
    PackedPieces right;
  };
  struct Reduced {
    std::uint16_t class_number = 0;
    std::uint8_t symmetry = 0;  ///< It takes the corners to their representative.
  };

  enum class Instructions : std::uint8_t { fastest, portable };

  explicit H48(Instructions instructions = Instructions::fastest);

  [[nodiscard]] static Key key(int class_number, EdgeKey edges) {
    return (Key{slicings_per_class} * class_number << flip_bits) + edges;
  }
  /// These two take many at once, so that the loop is compiled for the processor at hand.
  void keys_of(std::span<const Product> positions, Key* keys, Prefetch prefetch) const {
    kernels_.keys_of(*this, positions, keys, prefetch);
  }
  void edge_keys_of(std::span<const PackedPieces> edges, const EdgeMap& map, EdgeKey* keys) const {
    kernels_.edge_keys_of(*this, edges, map, keys);
  }
  void multiply(const PackedCube& first, const PackedCube& second, PackedCube& result) const {
    kernels_.multiply(first, second, result);
  }

  [[nodiscard]] const PackedCube& turn(int number) const { return turns_[number]; }
  [[nodiscard]] Reduced reduced(const PackedPieces& corners) const {
    return classes_[corner_value(corners)];
  }
  /// Its edges are solved.
  [[nodiscard]] const PackedCube& representative(int class_number) const {
    return representatives_[class_number];
  }
  /// Undoes `symmetry`, and then makes `moves`.
  [[nodiscard]] EdgeMap map_back(int symmetry, const PackedCube& moves) const;
  /// Some edges that have this key.
  [[nodiscard]] PackedPieces edges_with(EdgeKey key) const;

 private:
  struct Kernels {
    void (*keys_of)(const H48&, std::span<const Product>, Key*, Prefetch);
    void (*edge_keys_of)(const H48&, std::span<const PackedPieces>, const EdgeMap&, EdgeKey*);
    void (*multiply)(const PackedCube&, const PackedCube&, PackedCube&);
  };
  /// In h48_kernels.cpp.
  template <class Simd>
  struct Loops;
  [[nodiscard]] static Kernels kernels_for(Instructions instructions);

  static constexpr int twists = 2187;
  /// The slices of six slots, as two marks for each.
  static constexpr int half_markings = 1 << 12;

  void number_slicings();
  void classify_corners();

  /// Tetrads and twist. Each multiplication adds up weighted bytes in one byte of its result.
  [[nodiscard]] int corner_value(const PackedPieces& corners) const {
    const std::uint64_t bytes = std::bit_cast<std::array<std::uint64_t, 2>>(corners.bytes)[0];
    // URF, ULB, DLF and DRB have the numbers 0, 2, 5 and 7.
    const auto tetrads = ((bytes ^ bytes >> 2) & 0x0101010101010101) * 0x0102040810204080 >> 56;
    const std::uint64_t digits = (bytes >> 4 & 0x0003030303030303) * 0x0103091B;
    return static_cast<int>(tetrad_offsets_[tetrads] + (digits >> 24 & 0xFF) + 81 * (digits >> 56));
  }

  Kernels kernels_;
  std::array<PackedCube, face_turn_count> turns_;
  std::array<EdgeMap, Symmetry::count> images_;  ///< Their left marks each edge with its slice.
  std::array<std::uint8_t, Symmetry::count> inverses_{};
  std::array<std::uint32_t, 256> tetrad_offsets_{};
  std::vector<Reduced> classes_;
  std::vector<PackedCube> representatives_;
  /// A slicing's number is the sum of one from each: for its last six slots, and its first six.
  std::array<std::uint16_t, half_markings> high_offsets_{};
  std::array<std::uint16_t, half_markings> low_numbers_{};
  std::vector<std::array<std::uint16_t, 2>> halves_;  ///< By slicing: low and high.
};

}  // namespace quarterturn::optimal
