#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "support/error.hpp"

namespace quarterturn {

/// Each target defines this.
void fuzz(std::string_view input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Whether it succeeded. A failure must say why, and point inside the input or nowhere.
template <class T>
bool accepted(const Result<T>& result, std::string_view input) {
  if (result) return true;
  const Error& error = result.error();
  require(!error.message.empty() && error.span.start <= error.span.end &&
          error.span.end <= std::ssize(input));
  return false;
}

}  // namespace quarterturn
