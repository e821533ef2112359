#include "notation/move_reader.hpp"

#include <algorithm>

#include "support/english.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

/// The face that a letter of `letters` turns like; `like` has those faces in the same order.
std::optional<Face> follows(char32_t letter, std::string_view letters, std::string_view like) {
  const auto found = std::ranges::find(letters, letter, [](char c) -> char32_t { return c; });
  return found == letters.end() ? std::nullopt : face_of_letter(like[found - letters.begin()]);
}

std::optional<Face> rotation_face(char32_t letter) {
  return follows(to_upper(letter), "XYZ", "RUF");
}
std::optional<Face> slice_face(char32_t letter) { return follows(to_upper(letter), "MES", "LDF"); }

bool take_wide_mark(Scanner& scanner) { return scanner.take_if('w') || scanner.take_if('W'); }

bool starts_wide_move(Scanner ahead) {
  const char32_t letter = ahead.take();
  return face_of_letter(to_upper(letter)) && (is_lower(letter) || take_wide_mark(ahead));
}

}  // namespace

bool MoveReader::refuse(ErrorCode code, const Message& message, Span span) {
  error = fail(code, message, span).error();
  return false;
}

bool MoveReader::refuse_text(ErrorCode code, const Wording& why, const Scanner& start) {
  return refuse(code, {why, quoted(scanner.text_since(start)), size_name(size), size},
                scanner.span_since(start));
}

bool MoveReader::read_move(Term& term) {
  const Scanner start = scanner;
  const bool is_read = dialect == Dialect::standard ? read_standard(term.move, start)
                                                    : read_lowercase_inverse(term.move, start);
  int amount = 1;
  if (!is_read || !read_amount(amount)) return false;
  term.move.amount = reduced(term.move.amount * amount);
  term.span = scanner.span_since(start);
  return true;
}

bool MoveReader::read_standard(Move& move, const Scanner& start) {
  const bool is_numbered = is_digit(scanner.peek());
  int first = 1;
  int last = 1;
  bool is_range = false;
  if (is_numbered) {
    first = last = scanner.take_number();
    is_range = scanner.take_if('-');
    if (is_range) last = scanner.take_number();
    if (!face_of_letter(to_upper(scanner.peek()))) {
      return refuse_text(ErrorCode::syntax, messages::stray_number, start);
    }
  }

  const char32_t letter = scanner.take();
  if (const auto face = face_of_letter(to_upper(letter))) {
    if ((take_wide_mark(scanner) || is_lower(letter)) && !is_range) {
      first = 1;
      if (!is_numbered) last = 2;
    }
    if (first < 1 || first > last || last > size) {
      return refuse_text(ErrorCode::no_such_layer,
                         last > size ? messages::too_many_layers : messages::no_layers, start);
    }
    move = Move::turn(*face, 1, Layers::from(first - 1, last - 1));
  } else if (const auto axis = rotation_face(letter)) {
    move = Move::rotation(size, *axis);
  } else if (const auto slice = slice_face(letter)) {
    if (size == 2 || (is_upper(letter) && !has_centers(size))) {
      return refuse_text(ErrorCode::no_such_layer,
                         size > 2 ? messages::no_middle_layer_but_inner : messages::no_middle_layer,
                         start);
    }
    move = Move::turn(
        *slice, 1, is_upper(letter) ? Layers::from(size / 2, size / 2) : Layers::from(1, size - 2));
  } else if (letter == '\'') {
    return refuse_text(ErrorCode::syntax, messages::stray_prime, start);
  } else {
    return refuse_text(ErrorCode::syntax, messages::unknown_move, start);
  }
  return true;
}

bool MoveReader::read_lowercase_inverse(Move& move, const Scanner& start) {
  const char32_t letter = scanner.take();
  const int amount = is_lower(letter) ? -1 : 1;
  if (const auto face = face_of_letter(to_upper(letter))) {
    move = Move::turn(*face, amount);
  } else if (const auto axis = rotation_face(letter)) {
    move = Move::rotation(size, *axis, amount);
  } else {
    return refuse_text(ErrorCode::syntax, messages::unknown_move_in_dialect, start);
  }
  return true;
}

bool MoveReader::read_amount(int& amount) {
  if (scanner.peek() == ' ') return true;
  const auto take_prime = [this] { return scanner.take_if('\'') || scanner.take_if('i'); };
  bool is_inverse = take_prime();
  if (!read_power(amount)) return false;
  is_inverse = is_inverse || take_prime();
  if (is_inverse) amount = -amount;
  return true;
}

bool MoveReader::read_power(int& power) {
  const char32_t next = scanner.peek();
  if (!is_digit(next) && next != '^' && next < 0x80) return true;
  const Scanner start = scanner;
  const bool is_negative = scanner.take_if("^-") || scanner.take_if(U'⁻');
  scanner.take_if('^');
  if (is_digit(scanner.peek())) {
    power = scanner.take_number();
  } else {
    constexpr std::u16string_view superscripts = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
    const Scanner digits = scanner;
    std::int64_t value = 0;
    for (;; scanner.take()) {
      const auto digit =
          std::ranges::find(superscripts, scanner.peek(), [](char16_t c) -> char32_t { return c; });
      if (digit == superscripts.end()) break;
      value =
          std::min<std::int64_t>(value * 10 + (digit - superscripts.begin()), limits::amount + 1);
    }
    if (scanner.offset() == start.offset()) return true;
    if (scanner.offset() == digits.offset())
      return refuse_text(ErrorCode::syntax, messages::missing_power, start);
    power = static_cast<int>(value);
  }
  if (power > limits::amount) {
    return refuse_text(ErrorCode::limit, messages::amount_too_large, start);
  }
  if (power > 2 && size > 3 && dialect == Dialect::standard && is_digit(next) &&
      starts_wide_move(scanner)) {
    return refuse_text(ErrorCode::ambiguous, messages::amount_or_layers, start);
  }
  if (is_negative) power = -power;
  return true;
}

}  // namespace quarterturn
