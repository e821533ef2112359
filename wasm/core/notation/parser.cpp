#include "notation/parser.hpp"

#include "notation/filler.hpp"
#include "notation/move_reader.hpp"
#include "support/english.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

/// Reads the brackets, and leaves the moves to a MoveReader. Each step returns false once it has
/// recorded an error.
class Parser : MoveReader {
 public:
  using MoveReader::MoveReader;

  Result<Sequence> parse() {
    Sequence sequence{size, {}};
    if (read_terms(sequence.terms, Commas::separate) && (scanner.at_end() || refuse_stray())) {
      return sequence;
    }
    return std::unexpected(std::move(error));
  }

 private:
  enum class Commas : std::uint8_t { separate, end_the_part };

  /// Reads up to the end, a closing bracket or a separator of parts.
  bool read_terms(std::vector<Term>& terms, Commas commas) {
    for (;;) {
      if (auto skipped = skip_filler(scanner); !skipped) {
        error = std::move(skipped.error());
        return false;
      }
      const char32_t next = scanner.peek();
      if (next == ',' && commas == Commas::separate) {
        scanner.take();
      } else if (next == Scanner::end || next == ')' || next == ']' || next == ',' || next == ':') {
        return true;
      } else if (next == '(' || next == '[') {
        if (!skip_move_count() && !read_bracket(terms.emplace_back())) return false;
      } else if (!read_move(terms.emplace_back())) {
        return false;
      }
    }
  }

  /// Solvers append the length to a solution: "(19)", "(20f*)", "(7 moves)".
  bool skip_move_count() {
    Scanner ahead = scanner;
    if (!ahead.take_if('(') || !is_digit(ahead.peek())) return false;
    const int count = ahead.take_number();
    ahead.skip_blanks();
    const std::string_view unit = ahead.take_letters();
    ahead.take_if('*');
    if (!ahead.take_if(')')) return false;
    if (unit == "f" && size > 3 && count < size) return false;  // a wide move
    const std::string word = folded(unit);
    const bool is_unit = unit.empty() || unit == "f" || unit == "q" || unit == "h" ||
                         word.starts_with("move") || word.ends_with("tm");
    if (is_unit) scanner = ahead;
    return is_unit;
  }

  bool read_bracket(Term& term) {
    const Scanner start = scanner;
    const bool is_round = scanner.take() == '(';
    const Span opening = scanner.span_since(start);
    if (++depth_ > limits::bracket_depth) {
      return refuse(ErrorCode::limit, {messages::brackets_too_deep}, opening);
    }
    term.kind = Term::Kind::group;
    if (!read_terms(term.terms, is_round ? Commas::separate : Commas::end_the_part)) return false;
    if (!is_round && !read_second_part(term)) return false;
    if (scanner.at_end()) {
      return refuse(ErrorCode::syntax, {messages::unclosed_bracket, is_round ? ")" : "]"}, opening);
    }
    if (!scanner.take_if(is_round ? ')' : ']')) return refuse_stray();
    --depth_;
    const bool is_read = read_repeat(term.repeat);
    term.span = scanner.span_since(start);
    return is_read;
  }

  /// Turns the group read so far into the first part of a commutator or conjugate, if one follows.
  bool read_second_part(Term& term) {
    const bool is_conjugate = scanner.take_if(':');
    if (!is_conjugate && !scanner.take_if(',')) return true;
    std::vector<Term> parts(2);
    parts[0].kind = parts[1].kind = Term::Kind::group;
    parts[0].terms = std::move(term.terms);
    if (!read_terms(parts[1].terms, Commas::end_the_part)) return false;
    if (is_conjugate && scanner.peek() == ',') {  // [A: B, C] is short for [A: [B, C]]
      Term commutator = std::move(parts[1]);
      if (!read_second_part(commutator)) return false;
      parts[1].terms.clear();
      parts[1].terms.push_back(std::move(commutator));
    }
    term.kind = is_conjugate ? Term::Kind::conjugate : Term::Kind::commutator;
    term.terms = std::move(parts);
    return true;
  }

  bool read_repeat(int& repeat) {
    Scanner ahead = scanner;
    const bool is_apart = ahead.skip_blanks();
    const Scanner start = ahead;
    const char32_t sign = to_lower(ahead.take());
    const bool is_times = sign == '*' || sign == U'×';
    if (is_times) ahead.skip_blanks();
    if ((is_times || (sign == 'x' && dialect == Dialect::standard)) && is_digit(ahead.peek())) {
      if (is_times || !is_apart) {
        scanner = ahead;
      } else if (const int count = ahead.take_number(); count > 2) {
        return refuse(ErrorCode::ambiguous,
                      {messages::repeats_or_rotation, quoted(ahead.text_since(start))},
                      ahead.span_since(start));
      }
    }
    return read_amount(repeat);
  }

  bool refuse_stray() {
    const Scanner start = scanner;
    const char32_t stray = scanner.take();
    const Span span = scanner.span_since(start);
    if (stray == ':') return refuse(ErrorCode::syntax, messages::stray_colon, span);
    if (stray == ',') return refuse(ErrorCode::syntax, messages::stray_comma, span);
    return refuse(ErrorCode::syntax, messages::stray_bracket, span);
  }

  int depth_ = 0;
};

}  // namespace

Result<Sequence> parse_letters(std::string_view text, int size, Dialect dialect) {
  return Parser(text, size, dialect).parse();
}

}  // namespace quarterturn
