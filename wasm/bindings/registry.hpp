#pragma once

#include <map>

#include "wire.hpp"

namespace quarterturn::wire {

/// Long work stays in WebAssembly between its steps, and JavaScript knows it by a number.
template <class Work>
class Registry {
 public:
  [[nodiscard]] int add(Work work) {
    entries_.emplace(++last_id_, std::move(work));
    return last_id_;
  }

  [[nodiscard]] Work& at(int id) {
    const auto entry = entries_.find(id);
    if (entry == entries_.end()) invariant_broken("work is not resumed after its end");
    return entry->second;
  }

  void remove(int id) { entries_.erase(id); }

 private:
  std::map<int, Work> entries_;
  int last_id_ = 0;
};

}  // namespace quarterturn::wire
