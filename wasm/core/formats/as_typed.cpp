#include "formats/as_typed.hpp"

#include "formats/state.hpp"

namespace quarterturn {

std::string colors_as_typed(std::string_view text) {
  std::string letters;
  if (const auto reading = read_state(text, {})) {
    for (const int paint : reading->painting.paints)
      letters += paint < Painting::colors ? color_letters[paint] : '?';
  }
  return letters;
}

}  // namespace quarterturn
