#pragma once

#include <utility>

namespace quarterturn {

/// Prints what should have been true, and aborts. For mistakes in the program: bad input is an
/// Error.
[[noreturn]] void invariant_broken(const char* invariant);

/// The value of an optional or a result that `invariant` says is there.
template <class Maybe>
[[nodiscard]] typename Maybe::value_type certain(Maybe maybe, const char* invariant) {
  if (!maybe.has_value()) invariant_broken(invariant);
  return *std::move(maybe);
}

}  // namespace quarterturn
