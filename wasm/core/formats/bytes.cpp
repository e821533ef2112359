#include "formats/bytes.hpp"

namespace quarterturn {

Result<std::string> facelets_of_bytes(std::string_view bytes) {
  if (bytes.size() != sticker_count(2)) {
    return fail(ErrorCode::bad_state, {"A 2×2×2 is exactly 24 bytes, not ", bytes.size(), "."});
  }
  std::string facelets;
  for (const std::uint8_t byte : bytes) {
    const int at = static_cast<int>(facelets.size());
    if (byte >= face_letters.size()) {
      return fail(ErrorCode::bad_state,
                  {"Byte ", at + 1, " is ", byte, ", but must be from 0 to 5."}, {at, at + 1});
    }
    facelets += face_letters[byte];
  }
  return facelets;
}

Result<std::vector<int>> to_bytes(const Cube& cube) {
  if (cube.size() != 2)
    return fail(ErrorCode::unsupported, {"Only the 2×2×2 has a form in bytes."});
  std::vector<int> bytes(sticker_count(2));
  for (int spot = 0; spot < sticker_count(2); ++spot) bytes[spot] = index(cube.home_face(spot));
  return bytes;
}

}  // namespace quarterturn
