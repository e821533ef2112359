#include "courses/ece462.hpp"

#include "courses/difference.hpp"
#include "target.hpp"

void quarterturn::fuzz(std::string_view input) {
  Ece462 machine(Ece462::first_cube(), true);
  accepted(machine.run(input), input);
  require(machine.output().size() % 55 == 0);
  require(
      machine.parts().back().start.apply(machine.parts().back().moves).looks_like(machine.cube()));
  if (const auto difference = first_difference(Format::ece462, machine.output(), input))
    require(difference->expected != difference->actual);
}
