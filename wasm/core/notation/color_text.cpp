#include "notation/color_text.hpp"

#include <algorithm>

#include "notation/filler.hpp"
#include "notation/foreign_words.hpp"
#include "support/english.hpp"

namespace quarterturn {
namespace {

/// Takes the next word if it is `wanted`.
bool take_word(Scanner& scanner, std::string_view wanted) {
  Scanner ahead = scanner;
  ahead.skip_blanks();
  if (folded(ahead.take_letters()) != wanted) return false;
  scanner = ahead;
  return true;
}

Result<Color> read_color(Scanner& scanner) {
  if (const auto color = foreign::take_color(scanner)) return *color;
  const Scanner start = scanner;
  if (scanner.take_letters().empty()) scanner.take();
  return parse_color(scanner.text_since(start), ErrorCode::syntax, scanner.span_since(start));
}

Result<Turn> read_turn(Scanner& scanner, Span color) {
  if (const auto turn = foreign::take_turn(scanner)) return *turn;
  take_word(scanner, "face");
  scanner.skip_blanks();
  const Scanner start = scanner;
  if (take_word(scanner, "counter") || take_word(scanner, "anti")) {
    scanner.skip_blanks();
    scanner.take_if('-');
    scanner.skip_blanks();
  }
  scanner.take_letters();
  if (scanner.offset() == start.offset()) {
    return fail(ErrorCode::syntax, {messages::missing_turn}, color);
  }
  return parse_turn(scanner.text_since(start), scanner.span_since(start));
}

/// Layers that do not exist come out as such, for from_color_moves to refuse.
Layers read_layers(Scanner& scanner) {
  if (!take_word(scanner, "layer") && !take_word(scanner, "layers") &&
      !foreign::take_layers_opening(scanner))
    return {};
  scanner.skip_blanks();
  const int first = scanner.take_number();
  const int last = scanner.take_if('-') ? scanner.take_number() : first;
  foreign::skip_layers_closing(scanner);
  return Layers::from(std::min(first, 99) - 1, std::min(last, 99) - 1);
}

}  // namespace

Result<Turn> parse_turn(std::string_view text, Span span) {
  const std::string word = folded(text);
  if (word == "clockwise" || word == "cw") return Turn::clockwise;
  if (word == "double" || word == "half" || word == "twice") return Turn::half;
  if (word == "counterclockwise" || word == "anticlockwise" || word == "ccw")
    return Turn::counterclockwise;
  return fail(ErrorCode::syntax, {messages::unknown_turn, quoted(text)}, span);
}

Result<Sequence> parse_color_text(std::string_view text, Hold hold, int size) {
  if (const auto centers = check_centers(size); !centers) return pass_on(centers);
  Sequence sequence{size, {}};
  for (Scanner scanner(text);;) {
    if (const auto skipped = skip_filler(scanner); !skipped) return pass_on(skipped);
    if (scanner.at_end()) return sequence;
    if (scanner.take_if(',') || scanner.take_if(U'、') || scanner.take_if(U'。')) continue;

    const Scanner start = scanner;
    const auto color = read_color(scanner);
    if (!color) return pass_on(color);
    const auto turn = read_turn(scanner, scanner.span_since(start));
    if (!turn) return pass_on(turn);
    const ColorMove colored{*color, *turn, read_layers(scanner)};
    const auto moves = from_color_moves({&colored, 1}, hold, size);
    if (!moves) return fail(moves.error().code, moves.error().source, scanner.span_since(start));

    Term& term = sequence.terms.emplace_back();
    term.move = moves->front();
    term.span = scanner.span_since(start);
    hold = hold.after(term.move, size);
  }
}

Message in_words(ColorMove move) {
  const Message color = in_words(move.color);
  const Message turn = in_words(move.turn);
  const auto [first, last] = move.layers;
  if (first != last) return {messages::color_move_of_layers, color, turn, first + 1, last + 1};
  if (first != 0) return {messages::color_move_of_layer, color, turn, first + 1};
  return {messages::color_move, color, turn};
}

std::string print(ColorMove move) { return in_words(move).english(); }

}  // namespace quarterturn
