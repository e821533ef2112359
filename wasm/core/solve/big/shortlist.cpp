#include "solve/big/shortlist.hpp"

#include <algorithm>

namespace quarterturn::big {

Shortlist::Shortlist(Threads& threads, std::size_t places)
    : threads_(threads), places_(places), offers_(threads.count()) {}

void Shortlist::gather() {
  for (Offers& offers : offers_) {
    candidates_.insert(candidates_.end(), offers.candidates.begin(), offers.candidates.end());
    offers.candidates.clear();
  }
  if (candidates_.size() >= 2 * places_) drop_worst();
}

void Shortlist::drop_worst() {
  if (candidates_.size() <= places_) return;
  std::ranges::nth_element(candidates_, candidates_.begin() + static_cast<std::ptrdiff_t>(places_));
  worst_ = candidates_[places_];
  candidates_.resize(places_);
}

/// Halves the list at its median until each thread has a part to sort.
void Shortlist::sort() {
  drop_worst();
  int parts = 1;
  const auto part = [&](int number) {
    const std::size_t first = candidates_.size() * number / parts;
    return std::span(candidates_).subspan(first, candidates_.size() * (number + 1) / parts - first);
  };
  while (parts < threads_.count()) {
    parts *= 2;
    threads_.for_each(parts / 2, [&](int pair) {
      const auto [lower, upper] = std::pair(part(2 * pair), part(2 * pair + 1));
      std::nth_element(lower.data(), upper.data(), upper.data() + upper.size());
    });
  }
  threads_.for_each(parts, [&](int number) { std::ranges::sort(part(number)); });
}

void Shortlist::clear() {
  candidates_.clear();
  worst_ = {};
}

}  // namespace quarterturn::big
