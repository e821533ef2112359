#include "cube/face.hpp"

#include "support/english.hpp"

namespace quarterturn {

std::optional<Face> face_of_letter(char32_t letter) {
  switch (letter) {
    case 'U': return Face::U;
    case 'R': return Face::R;
    case 'F': return Face::F;
    case 'D': return Face::D;
    case 'L': return Face::L;
    case 'B': return Face::B;
    default: return std::nullopt;
  }
}

std::string_view side_name(Face face) { return messages::sides[index(face)].id; }
std::string_view name(Color color) { return messages::colors[index(color)].id; }

Message in_words(Face side) { return messages::sides[index(side)]; }
Message in_words(Color color) { return messages::colors[index(color)]; }

Result<Face> parse_side(std::string_view text) {
  const std::string word = folded(text);
  if (word == "up") return Face::U;
  if (word == "down") return Face::D;
  for (const Face face : all_faces) {
    if (word == side_name(face)) return face;
  }
  return fail(ErrorCode::bad_argument, {messages::unknown_side, quoted(text)});
}

Result<Color> parse_color(std::string_view text, ErrorCode code, Span span) {
  const std::string word = folded(text);
  for (int i = 0; i < 6; ++i) {
    if (word == name(static_cast<Color>(i))) return static_cast<Color>(i);
  }
  return fail(code, {messages::unknown_color, quoted(text)}, span);
}

}  // namespace quarterturn
