#include "formats/piece_text.hpp"

#include <algorithm>

#include "support/english.hpp"
#include "support/scanner.hpp"

namespace quarterturn {
namespace {

constexpr int piece_count = 20;

/// Moves on to the next word, and says whether there is one.
bool find_word(Scanner& scanner) {
  const auto is_in_word = [](char32_t c) { return is_letter(c) || is_digit(c) || c >= 0x80; };
  while (!scanner.at_end() && !is_in_word(scanner.peek())) scanner.take();
  return !scanner.at_end();
}

/// Its letters in upper case, with "?" for any that is no face's.
std::string take_piece(Scanner& scanner) {
  std::string letters;
  while (!scanner.at_end()) {
    Scanner ahead = scanner;
    find_word(ahead);
    if (ahead.offset() != scanner.offset()) break;
    const auto face = face_of_letter(to_upper(scanner.take()));
    letters += face ? letter(*face) : '?';
  }
  return letters;
}

}  // namespace

bool looks_like_pieces(std::string_view text) {
  int edges = 0;
  int corners = 0;
  for (Scanner scanner(text); find_word(scanner);) {
    const std::string piece = take_piece(scanner);
    if (piece.contains('?')) continue;
    edges += piece.size() == 2 ? 1 : 0;
    corners += piece.size() == 3 ? 1 : 0;
  }
  return edges >= 8 && corners >= 4;
}

Result<StateText> read_pieces(std::string_view text) {
  int count = 0;
  Scanner end(text);
  for (; find_word(end); take_piece(end)) ++count;
  if (count != piece_count)
    return fail(ErrorCode::bad_state, {messages::wrong_piece_count, count}, {0, end.offset()});

  StateText parsed{{}, Format::pieces, Alphabet::faces, {}, {}, {}};
  for (const Face face : all_faces) {
    parsed.symbols.emplace_back(1, letter(face));
    parsed.painting.names.emplace_back(quoted(parsed.symbols.back()));
    parsed.painting.paints.resize(parsed.painting.paints.size() + 9, index(face));
  }
  parsed.spans.resize(parsed.painting.paints.size());

  const std::vector<int> spots = reading_order(Format::pieces, 3);
  auto spot = spots.begin();
  for (Scanner scanner(text), places(reid_places); find_word(scanner) && find_word(places);) {
    const Scanner start = scanner;
    const std::string piece = take_piece(scanner);
    const std::string place = take_piece(places);
    if (piece.size() != place.size() || piece.contains('?'))
      return fail(ErrorCode::bad_state,
                  {messages::not_a_piece, quoted(scanner.text_since(start)), place, place.size()},
                  scanner.span_since(start));
    for (const char face : piece) {
      parsed.painting.paints[*spot] = static_cast<int>(face_letters.find(face));
      parsed.spans[*spot++] = scanner.span_since(start);
    }
  }
  return parsed;
}

std::string write_pieces(std::span<const int> paints) {
  std::string text(reid_places);
  const std::vector<int> spots = reading_order(Format::pieces, 3);
  auto spot = spots.begin();
  for (char& written : text) {
    if (written == ' ') continue;
    const int paint = paints[*spot++];
    for (const Face face : all_faces) {
      if (paints[center_spot(3, face)] == paint) written = letter(face);
    }
  }
  return text;
}

}  // namespace quarterturn
