#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace quarterturn {

/// Asks for huge pages where the system has them. Random look-ups in a large table otherwise spend
/// most of their time on translating addresses.
void advise_huge_pages(void* block, std::size_t bytes);

/// Whether so much can be allocated. Without exceptions, a failed `new` ends the program.
[[nodiscard]] bool has_memory_for(std::uint64_t bytes);

template <class Entry>
void allocate(std::vector<Entry>& entries, std::size_t count, const Entry& value = {}) {
  entries = std::vector<Entry>();
  entries.reserve(count);
  advise_huge_pages(entries.data(), count * sizeof(Entry));
  entries.assign(count, value);
}

/// One of a table's vectors, whatever its entries are.
struct TableArray {
  template <class Entry>
  explicit TableArray(std::vector<Entry>& entries)
      : bytes([&entries] { return std::as_writable_bytes(std::span(entries)); }),
        reset([&entries](std::size_t size) { allocate(entries, size / sizeof(Entry)); }) {}

  std::function<std::span<std::byte>()> bytes;
  std::function<void(std::size_t size)> reset;  ///< To so many bytes.
};

/// Something that is computed once, in small steps, and can be saved.
class Table {
 public:
  Table() = default;
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  /// Goes on for about `budget` positions. True once it is whole.
  virtual bool build(int /*budget*/) { return true; }
  /// From 0 to 1.
  [[nodiscard]] virtual double progress() const { return 0; }
  /// Roughly how long building takes, in tenths of a second, so that progress is even.
  [[nodiscard]] virtual double effort() const { return 0; }

  /// What a saved copy consists of. They are empty until building begins.
  [[nodiscard]] virtual std::vector<TableArray> arrays() { return {}; }
  /// The arrays have been filled from a saved copy.
  virtual void mark_restored() {}
};

}  // namespace quarterturn
