#include "notation/filler.hpp"

#include "support/english.hpp"

namespace quarterturn {
namespace {

/// Timers stamp each move: "@46", "@1.2s", "@1:02.5", "@300ms".
bool skip_time(Scanner& scanner) {
  Scanner ahead = scanner;
  if (!ahead.take_if('@') || !is_digit(ahead.peek())) return false;
  do {
    ahead.take_number();
    scanner = ahead;
  } while (is_among(ahead.take(), u".:") && is_digit(ahead.peek()));
  if (!scanner.take_if("ms")) scanner.take_if('s');
  return true;
}

bool skip_list_number(Scanner& scanner, bool may_end_in_bracket) {
  if (!is_digit(scanner.peek())) return false;
  Scanner ahead = scanner;
  ahead.take_number();
  if (!is_among(ahead.take(), may_end_in_bracket ? u".):" : u".")) return false;
  scanner = ahead;
  return true;
}

}  // namespace

Result<void> skip_filler(Scanner& scanner, Meaningful meaningful) {
  for (;;) {
    const char32_t next = scanner.peek();
    if (is_letter(next) || (next == '\n' && meaningful.line_breaks)) return {};
    if (meaningful.marks && (next == '#' || next == '@')) return {};
    if (is_among(next, u" \n.;\"↑↓·•∙⋅・")) {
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
    } else if (!skip_time(scanner) && !skip_list_number(scanner, !meaningful.closing_brackets)) {
      return {};
    }
  }
}

}  // namespace quarterturn
