#include "courses/cs2030.hpp"

#include "courses/difference.hpp"
#include "target.hpp"

void quarterturn::fuzz(std::string_view input) {
  const auto run = parse_cs2030(input);
  if (!accepted(run, input)) return;
  const std::string output = cs2030_output(*run);
  require(output.size() == 12 * 19 && cs2030_output(parse_cs2030(output).value()) == output);
  if (const auto difference = first_difference(Format::cs2030, output, input))
    require(difference->expected != difference->actual);
}
