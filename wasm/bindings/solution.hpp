#pragma once

#include "solve/job.hpp"
#include "wire.hpp"

namespace quarterturn::wire {

/// The package's own `Solution`, which web/engine/types.ts declares.
EMSCRIPTEN_DECLARE_VAL_TYPE(SolutionValue);

[[nodiscard]] SolutionValue to_value(const Solution& solution);

}  // namespace quarterturn::wire
