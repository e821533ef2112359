#include "cube/turning.hpp"
#include "group/cycles.hpp"
#include "notation/algebra.hpp"
#include "notation/dialect.hpp"
#include "target.hpp"

/// The first byte picks the size and the dialect.
void quarterturn::fuzz(std::string_view input) {
  if (input.empty()) return;
  const int choice = static_cast<std::uint8_t>(input[0]);
  input.remove_prefix(1);
  if (const auto cycles = parse_cycles(input); accepted(cycles, input))
    require(parse_cycles(print_cycles(*cycles)).value() == *cycles);

  const int size = 2 + choice % 6;
  const auto sequence = parse_sequence(input, {size, static_cast<Dialect>(choice / 6 % 5), {}});
  if (!accepted(sequence, input)) return;
  const Permutation effect = effect_of(*sequence);
  require(effect_of(inverse(*sequence)) == effect.inverse());
  for (const Dialect dialect : {Dialect::standard, Dialect::lowercase_slice, Dialect::niss}) {
    const auto again = parse_sequence(print(*sequence, dialect).value(), {size, dialect, {}});
    require(again ? effect_of(*again) == effect : again.error().code == ErrorCode::limit);
  }
  if (count_moves(*sequence).etm < 2000)
    require(effect_of(simplify(list_moves(*sequence).value().moves, size), size) == effect);
}
