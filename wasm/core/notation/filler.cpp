#include "notation/filler.hpp"

#include "support/english.hpp"

namespace quarterturn {

Result<void> skip_filler(Scanner& scanner) {
  for (;;) {
    const char32_t next = scanner.peek();
    if (is_letter(next)) return {};
    if (is_space(next) || next == '.' || next == ';' || next == '"') {
      scanner.take();
    } else if (next == '#' || scanner.take_if("//")) {
      scanner.skip_line();
    } else if (const Scanner start = scanner; scanner.take_if("/*")) {
      const Span opening = scanner.span_since(start);
      while (!scanner.take_if("*/")) {
        if (scanner.take() == Scanner::end) {
          return fail(ErrorCode::syntax, {messages::unclosed_comment}, opening);
        }
      }
    } else {
      Scanner ahead = scanner;
      ahead.take_number();
      if (!is_digit(next) || !ahead.take_if('.')) return {};
      scanner = ahead;
    }
  }
}

}  // namespace quarterturn
