#pragma once

#include <algorithm>

#include "optimal/packed_cube.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elifdef __x86_64__
#include <immintrin.h>
#elifdef __aarch64__
#include <arm_neon.h>
#endif

/// The two operations on which a proof spends its arithmetic, for each instruction set.
/// - `multiply` makes the cube that is `first` and then `second`.
/// - `marks_of` multiplies three rows of edges, of which the first may have marks in bits 6 and 7.
namespace quarterturn::optimal::simd {

/// A bit for each slot.
struct EdgeMarks {
  unsigned bit7 = 0;
  unsigned bit6 = 0;
  unsigned flips = 0;
};

using Bytes = PackedPieces;

/// Plain C++, which the tests hold the others to.
struct Portable {
  static Bytes product(const Bytes& first, const Bytes& second, std::uint8_t modulus) {
    Bytes result;
    for (std::size_t slot = 0; slot < result.bytes.size(); ++slot) {
      const int place = second.bytes[slot];
      const int piece = first.bytes[place & Bytes::id_bits];
      const int sum = (piece & Bytes::orientation_bits) + (place & Bytes::orientation_bits);
      result.bytes[slot] =
          (piece & ~Bytes::orientation_bits) + (sum < modulus ? sum : sum - modulus);
    }
    return result;
  }
  static void multiply(const PackedCube& first, const PackedCube& second, PackedCube& result) {
    result = {product(first.edges, second.edges, Bytes::edge_modulus),
              product(first.corners, second.corners, Bytes::corner_modulus)};
  }
  static EdgeMarks marks_of(const Bytes& left, const Bytes& middle, const Bytes& right) {
    const Bytes edges =
        product(left, product(middle, right, Bytes::edge_modulus), Bytes::edge_modulus);
    EdgeMarks marks;
    for (int slot = 0; slot < slot_count(PieceKind::edge); ++slot) {
      marks.bit7 |= (edges.bytes[slot] >> 7 & 1U) << slot;
      marks.bit6 |= (edges.bytes[slot] >> 6 & 1U) << slot;
      marks.flips |= (edges.bytes[slot] >> 4 & 1U) << slot;
    }
    return marks;
  }
};

// Below, a twist that has not reached its modulus wraps around when that is subtracted, so the
// smaller of the two is right in either case.

#ifdef __wasm_simd128__

struct Wasm {
  static v128_t load(const Bytes& bytes) { return wasm_v128_load(&bytes); }
  static v128_t bits(v128_t bytes, std::uint8_t mask) { return bytes & wasm_u8x16_splat(mask); }
  static v128_t edge_product(v128_t first, v128_t second) {
    return wasm_i8x16_swizzle(first, bits(second, Bytes::id_bits)) ^ bits(second, Bytes::flipped);
  }
  static void multiply(const PackedCube& first, const PackedCube& second, PackedCube& result) {
    const v128_t places = load(second.corners);
    const v128_t sum =
        wasm_i8x16_add(wasm_i8x16_swizzle(load(first.corners), bits(places, Bytes::id_bits)),
                       bits(places, Bytes::orientation_bits));
    const v128_t wrapped = wasm_i8x16_sub(sum, wasm_u8x16_splat(Bytes::corner_modulus));
    wasm_v128_store(&result.edges, edge_product(load(first.edges), load(second.edges)));
    wasm_v128_store(&result.corners, wasm_u8x16_min(sum, wrapped));
  }
  static EdgeMarks marks_of(const Bytes& left, const Bytes& middle, const Bytes& right) {
    const v128_t edges = edge_product(load(left), edge_product(load(middle), load(right)));
    return {wasm_i8x16_bitmask(edges), wasm_i8x16_bitmask(wasm_i16x8_shl(edges, 1)),
            wasm_i8x16_bitmask(wasm_i16x8_shl(edges, 3))};
  }
};

#elifdef __x86_64__

/// Only these functions need the processor to have it, so one build runs everywhere.
struct Avx2 {
  [[gnu::target("avx2")]] static __m128i load(const Bytes& bytes) {
    return _mm_load_si128(reinterpret_cast<const __m128i*>(&bytes));
  }
  [[gnu::target("avx2")]] static __m128i edge_product(__m128i first, __m128i second) {
    return _mm_shuffle_epi8(first, second & _mm_set1_epi8(Bytes::id_bits)) ^
           (second & _mm_set1_epi8(Bytes::flipped));
  }
  [[gnu::target("avx2")]] static void multiply(const PackedCube& first, const PackedCube& second,
                                               PackedCube& result) {
    const __m256i pieces = _mm256_load_si256(reinterpret_cast<const __m256i*>(&first));
    const __m256i places = _mm256_load_si256(reinterpret_cast<const __m256i*>(&second));
    const __m256i moduli =
        _mm256_setr_m128i(_mm_set1_epi8(Bytes::edge_modulus), _mm_set1_epi8(Bytes::corner_modulus));
    const __m256i sum = _mm256_add_epi8(_mm256_shuffle_epi8(pieces, places),
                                        places & _mm256_set1_epi8(Bytes::orientation_bits));
    _mm256_store_si256(reinterpret_cast<__m256i*>(&result),
                       _mm256_min_epu8(sum, _mm256_sub_epi8(sum, moduli)));
  }
  [[gnu::target("avx2")]] static EdgeMarks marks_of(const Bytes& left, const Bytes& middle,
                                                    const Bytes& right) {
    const __m128i edges = edge_product(load(left), edge_product(load(middle), load(right)));
    return {static_cast<unsigned>(_mm_movemask_epi8(edges)),
            static_cast<unsigned>(_mm_movemask_epi8(_mm_slli_epi16(edges, 1))),
            static_cast<unsigned>(_mm_movemask_epi8(_mm_slli_epi16(edges, 3)))};
  }
};

#elifdef __aarch64__

struct Neon {
  static uint8x16_t load(const Bytes& bytes) { return vld1q_u8(bytes.bytes.data()); }
  static uint8x16_t bits(uint8x16_t bytes, std::uint8_t mask) { return bytes & vdupq_n_u8(mask); }
  static uint8x16_t edge_product(uint8x16_t first, uint8x16_t second) {
    return vqtbl1q_u8(first, bits(second, Bytes::id_bits)) ^ bits(second, Bytes::flipped);
  }
  static void multiply(const PackedCube& first, const PackedCube& second, PackedCube& result) {
    const uint8x16_t places = load(second.corners);
    const uint8x16_t sum = vqtbl1q_u8(load(first.corners), bits(places, Bytes::id_bits)) +
                           bits(places, Bytes::orientation_bits);
    vst1q_u8(result.edges.bytes.data(), edge_product(load(first.edges), load(second.edges)));
    vst1q_u8(result.corners.bytes.data(), vminq_u8(sum, sum - vdupq_n_u8(Bytes::corner_modulus)));
  }
  /// NEON cannot gather a bit from each byte, but it can add up their weights.
  static unsigned slots_with(uint8x16_t bytes, std::uint8_t bit) {
    const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    const uint8x16_t chosen = vtstq_u8(bytes, vdupq_n_u8(bit)) & weights;
    return vaddv_u8(vget_low_u8(chosen)) | vaddv_u8(vget_high_u8(chosen)) << 8;
  }
  static EdgeMarks marks_of(const Bytes& left, const Bytes& middle, const Bytes& right) {
    const uint8x16_t edges = edge_product(load(left), edge_product(load(middle), load(right)));
    return {slots_with(edges, 0x80), slots_with(edges, 0x40), slots_with(edges, Bytes::flipped)};
  }
};

#endif

}  // namespace quarterturn::optimal::simd
