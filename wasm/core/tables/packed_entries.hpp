#pragma once

#include <bit>
#include <cstdint>

#include "tables/table.hpp"

namespace quarterturn {

/// An entry's place in a table. At two bits an entry, a gigabyte has more than 32 bits can count.
using Position = std::uint64_t;

/// Entries of 2, 4 or 8 bits, which can be searched and changed a word at a time. They come in
/// blocks of 64, and no word belongs to two blocks.
template <int bits>
class PackedEntries {
 public:
  static constexpr int highest = (1 << bits) - 1;
  static constexpr int block_size = 64;

  /// At least `count` of them.
  void assign(Position count, int entry) {
    allocate(words_, (count + block_size - 1) / block_size * bits, low_bits * entry);
  }

  [[nodiscard]] int operator[](Position position) const {
    return entry_in(data()[position / per_byte], position);
  }
  /// The two halves of that, for a reader that fetches many bytes before it looks at any.
  [[nodiscard]] const std::uint8_t* data() const {
    static_assert(std::endian::native == std::endian::little, "a word's bytes are in its order");
    return reinterpret_cast<const std::uint8_t*>(words_.data());
  }
  [[nodiscard]] static int entry_in(std::uint8_t byte, Position position) {
    return byte >> position % per_byte * bits & highest;
  }

  void set(Position position, int entry) { change(position, (*this)[position], entry); }
  void set_each(const auto& items, auto position_of, int entry) {
    std::uint64_t* const words = words_.data();
    const std::uint64_t entries = low_bits * entry;
    for (const auto item : items) {
      const Position position = position_of(item);
      std::uint64_t& word = words[position / per_word];
      word ^= (word ^ entries) & std::uint64_t{highest} << position % per_word * bits;
    }
  }
  void change(Position position, int from, int to) {
    words_[position / per_word] ^= static_cast<std::uint64_t>(from ^ to)
                                   << position % per_word * bits;
  }

  /// A bit for each place in the block that has this entry.
  [[nodiscard]] std::uint64_t places_with(Position block, int entry) const {
    std::uint64_t places = 0;
    for (int word = 0; word < bits; ++word) {
      for (auto rest = matches(words_[block * bits + word], entry); rest != 0; rest &= rest - 1)
        places |= std::uint64_t{1} << (word * per_word + std::countr_zero(rest) / bits);
    }
    return places;
  }

  /// Takes 1 from every entry other than 0 and `spared`.
  void lower_all_but(int spared) {
    for (std::uint64_t& word : words_)
      word -= low_bits & ~matches(word, 0) & ~matches(word, spared);
  }

  [[nodiscard]] bool empty() const { return words_.empty(); }
  [[nodiscard]] std::size_t bytes() const { return std::span(words_).size_bytes(); }
  [[nodiscard]] TableArray array() { return TableArray(words_); }

 private:
  static constexpr int per_byte = 8 / bits;
  static constexpr int per_word = 64 / bits;
  static constexpr std::uint64_t low_bits = ~std::uint64_t{0} / highest;

  /// The low bit of each field that holds `entry`: the zero-byte test of Hacker's Delight, 6-1.
  [[nodiscard]] static constexpr std::uint64_t matches(std::uint64_t word, int entry) {
    constexpr std::uint64_t below_top = ~(low_bits << (bits - 1));
    const std::uint64_t difference = word ^ low_bits * entry;
    return ~(((difference & below_top) + below_top) | difference | below_top) >> (bits - 1);
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace quarterturn
