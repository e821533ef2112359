#include "solve/big/phase_chain.hpp"

#include <algorithm>

#include "solve/big/phases.hpp"
#include "solve/checksums.hpp"
#include "support/text.hpp"

namespace quarterturn::big {

PhaseChain::PhaseChain(int size, TableStore* store) : size_(size), phases_(phases_for(size)) {
  for (int phase = 0; phase < std::ssize(phases_); ++phase) {
    std::vector<Table*> tables;
    tables.reserve(phases_[phase].tables.size());
    for (const auto& table : phases_[phase].tables) tables.push_back(table.get());
    sets_.emplace_back(concat({"size-", size, "-phase-", phase + 1}),
                       checksums::big_tables.at(size - 4).at(phase), std::move(tables), store);
  }
}

void PhaseChain::prepare(Threads& threads, int budget) {
  if (looked_for_ < sets_.size()) {
    looked_for_ += sets_[looked_for_].restore() ? 1 : 0;
    return;
  }
  std::vector<TableSet*> unbuilt;
  for (TableSet& set : sets_) {
    // Only this thread may save.
    if (!set.is_usable()) unbuilt.push_back(&set);
    else if (!set.prepare(budget)) return;
  }
  is_ready_ = unbuilt.empty();
  if (is_ready_) return;
  // Each thread takes a phase. The dearest go first, so that all end at about the same time.
  std::ranges::stable_sort(unbuilt, std::greater(), &TableSet::effort);
  threads.for_each(std::min(threads.count(), static_cast<int>(unbuilt.size())),
                   [&](int number) { unbuilt[number]->prepare(budget); });
}

std::optional<double> PhaseChain::progress() const {
  if (std::ranges::none_of(sets_,
                           [](const auto& set) { return set.progress_of_building().has_value(); }))
    return std::nullopt;
  double spent = 0;
  double effort = 0;
  for (const TableSet& set : sets_) {
    spent += set.effort() * set.progress_of_building().value_or(set.is_usable() ? 1 : 0);
    effort += set.effort();
  }
  return spent / effort;
}

}  // namespace quarterturn::big
