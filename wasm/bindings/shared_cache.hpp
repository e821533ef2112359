#pragma once

#include "search/pruning.hpp"

namespace quarterturn::wire {

/// The tables of all of a module's searches.
[[nodiscard]] search::PruningCache& shared_cache();

}  // namespace quarterturn::wire
