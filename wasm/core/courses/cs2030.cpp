#include "courses/cs2030.hpp"

#include "formats/labels.hpp"
#include "formats/state.hpp"
#include "support/english.hpp"

namespace quarterturn {

Result<RunPart> parse_cs2030(std::string_view input) {
  if (const auto length = check_text_length(input); !length) return pass_on(length);
  Scanner scanner(input);
  const auto parsed = read_labels(scanner);
  if (!parsed) return pass_on(parsed);
  const auto cube = cube_of(*parsed);
  if (!cube) return pass_on(cube);
  RunPart run{*cube, {}};
  for (; !scanner.at_end(); skip_separators(scanner)) {
    const Scanner start = scanner;
    const auto face = face_of_letter(to_upper(scanner.take()));
    const int quarters = scanner.take_if('2') ? 2 : 1;
    const bool is_prime = scanner.take_if('\'');
    if (!face || is_digit(scanner.peek()) || scanner.peek() == '\'') {
      while (!scanner.at_end() && !is_space(scanner.peek())) scanner.take();
      return fail(ErrorCode::syntax,
                  {messages::unknown_cs2030_turn, quoted(scanner.text_since(start))},
                  scanner.span_since(start));
    }
    run.moves.push_back(Move::turn(*face, is_prime ? -quarters : quarters));
  }
  return run;
}

std::string cs2030_output(const RunPart& run) {
  return print_labels(run.start.apply(run.moves)) + '\n';
}

}  // namespace quarterturn
