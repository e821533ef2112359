#include "formats/bytes.hpp"

#include "formats/state.hpp"
#include "target.hpp"

void quarterturn::fuzz(std::string_view input) {
  const auto facelets = facelets_of_bytes(input);
  if (!accepted(facelets, input)) return;
  const auto cube = parse_cube(*facelets);
  if (accepted(cube, input)) require(to_bytes(*cube).value().size() == input.size());
}
