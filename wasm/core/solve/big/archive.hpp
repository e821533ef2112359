#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace quarterturn::big {

/// Copies tables to a row of bytes, or back. A table names its vectors once, for both directions.
class Archive {
 public:
  /// Appends to `bytes`. With null it only measures.
  [[nodiscard]] static Archive writing(std::vector<std::uint8_t>* bytes) {
    return {false, bytes, {}};
  }
  [[nodiscard]] static Archive reading(std::span<const std::uint8_t> bytes) {
    return {true, nullptr, bytes};
  }

  template <class Entry>
  void transfer(std::vector<Entry>& entries) {
    std::uint64_t count = entries.size();
    copy(&count, sizeof count);
    if (is_reading_) {
      is_damaged_ |= count > source_.size() / sizeof(Entry);
      entries.resize(is_damaged_ ? 0 : count);
    }
    if (!entries.empty()) copy(entries.data(), entries.size() * sizeof(Entry));
  }

  [[nodiscard]] bool is_reading() const { return is_reading_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// After reading: whether the bytes were as many as the tables asked for.
  [[nodiscard]] bool was_whole() const { return !is_damaged_ && size_ == source_.size(); }

 private:
  Archive(bool is_reading, std::vector<std::uint8_t>* target, std::span<const std::uint8_t> source)
      : is_reading_(is_reading), target_(target), source_(source) {}

  void copy(void* data, std::size_t length) {
    const auto* const first = static_cast<const std::uint8_t*>(data);
    if (target_ != nullptr) target_->insert(target_->end(), first, first + length);
    if (is_reading_) {
      is_damaged_ |= size_ + length > source_.size();
      if (is_damaged_) return;
      std::memcpy(data, source_.data() + size_, length);
    }
    size_ += length;
  }

  bool is_reading_;
  bool is_damaged_ = false;
  std::vector<std::uint8_t>* target_;
  std::span<const std::uint8_t> source_;
  std::size_t size_ = 0;
};

}  // namespace quarterturn::big
