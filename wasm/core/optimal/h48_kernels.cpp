// The coordinate's inner loops, compiled once for each instruction set.

#include "optimal/h48.hpp"
#include "optimal/simd.hpp"

namespace quarterturn::optimal {

/// Always inlined, so that they take on the instruction set of the function that calls them.
template <class Simd>
struct H48::Loops {
  [[gnu::always_inline]] static EdgeKey edge_key(const H48& h48, const PackedPieces& edges,
                                                 const EdgeMap& map) {
    const simd::EdgeMarks marks = Simd::marks_of(map.left, edges, map.right);
    const unsigned low = (marks.bit7 & 077) | (marks.bit6 & 077) << 6;
    const unsigned high = marks.bit7 >> 6 | (marks.bit6 & 07700);
    // The first slot's flip follows from the others.
    return (h48.high_offsets_[high] + h48.low_numbers_[low]) << flip_bits | marks.flips >> 1;
  }

  /// The classes do not fit in the fastest caches, so they too are fetched in a loop of their own.
  [[gnu::always_inline]] static void keys_of(const H48& h48, std::span<const Product> positions,
                                             Key* keys, [[maybe_unused]] Prefetch prefetch) {
    constexpr std::size_t most = 128;
    std::array<PackedCube, most> cubes;
    std::array<int, most> corners{};
    std::array<Reduced, most> classes;
    const Reduced* const class_of = h48.classes_.data();
    while (!positions.empty()) {
      const std::size_t count = std::min(positions.size(), most);
      for (std::size_t i = 0; i < count; ++i) {
        Simd::multiply(*positions[i].first, *positions[i].second, cubes[i]);
        corners[i] = h48.corner_value(cubes[i].corners);
      }
      for (std::size_t i = 0; i < count; ++i) classes[i] = class_of[corners[i]];
      for (std::size_t i = 0; i < count; ++i) {
        keys[i] = key(classes[i].class_number,
                      edge_key(h48, cubes[i].edges, h48.images_[classes[i].symmetry]));
#ifdef __GNUC__
        __builtin_prefetch(prefetch.bytes + (keys[i] >> prefetch.shift));
#endif
      }
      positions = positions.subspan(count);
      keys += count;
    }
  }

  [[gnu::always_inline]] static void edge_keys_of(const H48& h48,
                                                  std::span<const PackedPieces> all_edges,
                                                  const EdgeMap& map, EdgeKey* keys) {
    const EdgeMap in_registers = map;
    for (const PackedPieces& edges : all_edges) *keys++ = edge_key(h48, edges, in_registers);
  }

  static constexpr Kernels all{keys_of, edge_keys_of, Simd::multiply};
};

H48::Kernels H48::kernels_for(Instructions instructions) {
  if (instructions == Instructions::fastest) {
#ifdef __wasm_simd128__
    return Loops<simd::Wasm>::all;
#elifdef __aarch64__
    return Loops<simd::Neon>::all;
#elifdef __x86_64__
    struct WithAvx2 {
      [[gnu::target("avx2")]] static void keys_of(const H48& h48,
                                                  std::span<const Product> positions, Key* keys,
                                                  Prefetch prefetch) {
        Loops<simd::Avx2>::keys_of(h48, positions, keys, prefetch);
      }
      [[gnu::target("avx2")]] static void edge_keys_of(const H48& h48,
                                                       std::span<const PackedPieces> edges,
                                                       const EdgeMap& map, EdgeKey* keys) {
        Loops<simd::Avx2>::edge_keys_of(h48, edges, map, keys);
      }
    };
    if (__builtin_cpu_supports("avx2"))
      return {WithAvx2::keys_of, WithAvx2::edge_keys_of, simd::Avx2::multiply};
#endif
  }
  return Loops<simd::Portable>::all;
}

}  // namespace quarterturn::optimal
