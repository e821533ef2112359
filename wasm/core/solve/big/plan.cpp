#include "solve/big/plan.hpp"

#include <algorithm>
#include <bit>

#include "solve/big/phases.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {

Plan::Plan(int size) : size_(size), phases_(phases_for(size)) {
  for (const Phase& phase : phases_) {
    for (const auto& table : phase.tables) tables_.push_back(table.get());
  }
}

void Plan::build(int budget) {
  if (is_built()) return;
  if (tables_[next_]->build(budget)) ++next_;
  double done = 0;
  double all = 0;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    const double effort = tables_[table]->effort();
    all += effort;
    if (table <= next_) done += effort * (table < next_ ? 1 : tables_[table]->progress());
  }
  progress_ = is_built() ? 1 : std::clamp(done / all, progress_, 0.999);
}

void Plan::transfer(Archive& archive) const {
  for (Table* const table : tables_) table->transfer(archive);
}

std::uint64_t Plan::checksum(std::span<const std::uint8_t> bytes) const {
  std::uint64_t sum = version * 8 + size_;
  const auto add = [&](std::uint64_t word) {
    sum = std::rotl((sum + word + 1) * 0x9E3779B97F4A7C15, 29);
  };
  for (; bytes.size() >= sizeof sum; bytes = bytes.subspan(sizeof sum)) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data(), sizeof word);
    add(word);
  }
  for (const std::uint8_t byte : bytes) add(byte);
  return sum;
}

std::vector<std::uint8_t> Plan::save() const {
  Archive measure = Archive::writing(nullptr);
  transfer(measure);
  std::vector<std::uint8_t> saved;
  saved.reserve(measure.size() + sizeof(std::uint64_t));
  Archive archive = Archive::writing(&saved);
  transfer(archive);
  const auto sum = std::bit_cast<std::array<std::uint8_t, sizeof(std::uint64_t)>>(checksum(saved));
  saved.insert(saved.end(), sum.begin(), sum.end());
  return saved;
}

bool Plan::restore(std::span<const std::uint8_t> saved) {
  std::uint64_t sum = 0;
  if (saved.size() < sizeof sum) return false;
  const auto tables = saved.first(saved.size() - sizeof sum);
  std::memcpy(&sum, saved.subspan(tables.size()).data(), sizeof sum);
  if (sum != checksum(tables)) return false;
  Archive archive = Archive::reading(tables);
  transfer(archive);
  if (!archive.was_whole()) invariant_broken("changed tables have a new version");
  next_ = tables_.size();
  progress_ = 1;
  return true;
}

}  // namespace quarterturn::big
