#include "cube/face.hpp"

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

std::string_view side_name(Face face) {
  constexpr std::array names{"top", "right", "front", "bottom", "left", "back"};
  return names[index(face)];
}

std::string_view name(Color color) {
  constexpr std::array names{"white", "red", "green", "yellow", "orange", "blue"};
  return names[index(color)];
}

Result<Face> parse_side(std::string_view text) {
  const std::string word = folded(text);
  if (word == "up") return Face::U;
  if (word == "down") return Face::D;
  for (const Face face : all_faces) {
    if (word == side_name(face)) return face;
  }
  return fail(ErrorCode::bad_argument,
              {quoted(text), " is not a side. Use top, bottom, left, right, front or back."});
}

Result<Color> parse_color(std::string_view text, ErrorCode code, Span span) {
  const std::string word = folded(text);
  for (int i = 0; i < 6; ++i) {
    if (word == name(static_cast<Color>(i))) return static_cast<Color>(i);
  }
  return fail(
      code, {quoted(text), " is an unknown color. Use white, yellow, red, orange, green or blue."},
      span);
}

}  // namespace quarterturn
