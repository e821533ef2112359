#include "optimal/proof_tables.hpp"

#include <cmath>
#include <utility>

#include "solve/checksums.hpp"
#include "support/text.hpp"

namespace quarterturn::optimal {
namespace {

int megabytes_with(int flips) {
  return static_cast<int>(std::ceil(static_cast<double>(H48Table::bytes_with(flips)) / 1e6));
}

std::string name_with(int flips) { return concat({"optimal-", megabytes_with(flips), "-mb"}); }

/// Beside the table: a piece of it on its way to the store, and what the searches take.
constexpr std::uint64_t spare_bytes = 40'000'000;

}  // namespace

ProofTables::Large::Large(const NearSolved& near, int flips, Threads& threads, TableStore* store)
    : table(near, flips, threads),
      set(name_with(flips), checksums::proof_tables.at(flips), {&table}, store) {}

int ProofTables::flips_within(double megabytes) {
  int flips = H48Table::most_flips;
  while (flips > 0 && megabytes_with(flips) > megabytes) --flips;
  return flips;
}

void ProofTables::set_flips(int flips) {
  if (std::exchange(wanted_flips_, flips) != flips) discard();
}

void ProofTables::discard() {
  large_.reset();
  chosen_.reset();
}

bool ProofTables::choose() {
  if (chosen_) return true;
  int fitting = wanted_flips_;
  while (fitting >= 0 && !has_memory_for(H48Table::bytes_with(fitting) + spare_bytes)) --fitting;
  int storable = store_ == nullptr ? -1 : fitting;
  for (; storable >= 0; --storable) {
    const std::optional<double> room = store_->room_for(name_with(storable));
    if (!room) return false;
    if (*room >= static_cast<double>(H48Table::bytes_with(storable))) break;
  }
  // Where not even the smallest can be saved, a smaller one would gain nothing.
  const int flips = storable >= 0 ? storable : fitting;
  chosen_ = {flips < 0 ? 0 : megabytes_with(flips)};
  if (fitting < wanted_flips_) chosen_->shortage = Shortage::memory;
  else if (store_ != nullptr && storable < fitting) chosen_->shortage = Shortage::disk;
  if (flips >= 0)
    large_ = std::make_unique<Large>(near_, flips, threads_, storable >= 0 ? store_ : nullptr);
  return true;
}

bool ProofTables::restore(int budget) {
  return perimeter_.build(budget) && choose() && (!large_ || large_->set.restore());
}

bool ProofTables::prepare(int budget) {
  return perimeter_.build(budget) && choose() && (!large_ || large_->set.prepare(budget));
}

std::optional<double> ProofTables::progress() const {
  return large_ ? large_->set.progress() : std::nullopt;
}

double ProofTables::effort_to_build() const {
  return H48Table::effort_with(large_ ? large_->table.flips() : wanted_flips_);
}

}  // namespace quarterturn::optimal
