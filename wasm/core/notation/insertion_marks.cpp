#include "notation/insertion_marks.hpp"

#include <algorithm>

#include "notation/filler.hpp"
#include "support/english.hpp"

namespace quarterturn {

std::string take_mark(Scanner& scanner) {
  std::string mark;
  const char32_t sign = scanner.peek();
  if (!is_among(sign, u"*@#+")) return mark;
  while (scanner.take_if(sign)) mark += static_cast<char>(sign);
  // In "*2R" the digit is the move's.
  Scanner ahead = scanner;
  const int number = ahead.take_number();
  if (number > 0 && !is_letter(ahead.peek())) {
    append(mark, {number});
    scanner = ahead;
  }
  return mark;
}

Result<std::vector<MarkDefinition>> find_definitions(Scanner scanner) {
  constexpr int most_marks = 64;
  std::vector<MarkDefinition> definitions;
  for (;;) {
    if (const auto skipped = skip_filler(scanner, {.marks = true}); !skipped)
      return pass_on(skipped);
    if (scanner.at_end()) return definitions;
    const Scanner start = scanner;
    std::string mark = take_mark(scanner);
    const Span span = scanner.span_since(start);
    if (mark.empty()) {
      scanner.take();
      continue;
    }
    scanner.skip_blanks();
    if (!is_among(scanner.peek(), u"=:")) continue;
    scanner.take();
    if (std::ranges::count(definitions, mark, &MarkDefinition::mark) != 0)
      return fail(ErrorCode::syntax, {messages::mark_defined_twice, quoted(mark)}, span);
    if (std::ssize(definitions) == most_marks)
      return fail(ErrorCode::limit, {messages::too_many_marks}, span);
    definitions.push_back({std::move(mark), span, scanner});
  }
}

}  // namespace quarterturn
