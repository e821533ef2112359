#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "support/error.hpp"

namespace quarterturn {

/// A side of the cube as it is held. Opposite faces are three apart.
enum class Face : std::uint8_t { U, R, F, D, L, B };

/// In the order of the faces that carry them in the Western scheme.
enum class Color : std::uint8_t { white, red, green, yellow, orange, blue };

inline constexpr std::array all_faces{Face::U, Face::R, Face::F, Face::D, Face::L, Face::B};
inline constexpr std::string_view face_letters = "URFDLB";
inline constexpr std::string_view color_letters = "WRGYOB";

[[nodiscard]] constexpr int index(Face face) { return static_cast<int>(face); }
[[nodiscard]] constexpr int index(Color color) { return static_cast<int>(color); }
[[nodiscard]] constexpr char letter(Face face) { return face_letters[index(face)]; }
[[nodiscard]] constexpr char letter(Color color) { return color_letters[index(color)]; }
[[nodiscard]] constexpr Face opposite(Face face) { return all_faces[(index(face) + 3) % 6]; }

/// The face that names the axis through `face`: U, R or F.
[[nodiscard]] constexpr Face axis_of(Face face) { return all_faces[index(face) % 3]; }

/// The face with this capital letter.
[[nodiscard]] std::optional<Face> face_of_letter(char32_t letter);

/// "top", "right" and so on.
[[nodiscard]] std::string_view side_name(Face face);
[[nodiscard]] std::string_view name(Color color);

/// As arguments of messages. The names above are for programs, and are never translated.
[[nodiscard]] Message in_words(Face side);
[[nodiscard]] Message in_words(Color color);

/// Reads a side's name in any case; "up" and "down" serve too.
[[nodiscard]] Result<Face> parse_side(std::string_view text);
[[nodiscard]] Result<Color> parse_color(std::string_view text, ErrorCode code, Span span = {});

}  // namespace quarterturn
