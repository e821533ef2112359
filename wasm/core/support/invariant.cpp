#include "support/invariant.hpp"

#include <cstdlib>

#ifdef __EMSCRIPTEN__
#include <emscripten/console.h>
#else
#include <cstdio>
#endif

#include "support/text.hpp"

namespace quarterturn {

void invariant_broken(const char* invariant) {
  const std::string line = concat({"It should hold that ", invariant, "."});
#ifdef __EMSCRIPTEN__
  emscripten_err(line.c_str());  // stdio would add kilobytes to every module
#else
  std::fputs(concat({"Quarterturn stopped on an internal error: ", line, "\n"}).c_str(), stderr);
#endif
  std::abort();
}

}  // namespace quarterturn
