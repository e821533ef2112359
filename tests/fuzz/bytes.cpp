#include "formats/bytes.hpp"

#include "formats/state.hpp"
#include "target.hpp"

void quarterturn::fuzz(std::string_view input) {
  const auto facelets = facelets_of_bytes(input);
  if (!accepted(facelets, input)) return;
  const auto cube = parse_cube(*facelets);
  if (!accepted(cube, input)) return;
  // The faces may be renamed, but the same stickers must match.
  const std::vector<int> bytes = to_bytes(*cube).value();
  for (std::size_t b = 0; b < input.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) require((bytes[a] == bytes[b]) == (input[a] == input[b]));
  }
}
