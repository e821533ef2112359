#pragma once

#include <optional>

#include "scan/face_outline.hpp"

namespace quarterturn {

/// The face that a cube of size 2 to 7 turns to the camera, or nothing if the picture shows none.
[[nodiscard]] std::optional<FaceOutline> find_face(const Picture& picture);

/// The same where the size is known. It is more forgiving, but finds nothing if the face is plainly
/// of another size.
[[nodiscard]] std::optional<FaceOutline> find_face(const Picture& picture, int size);

}  // namespace quarterturn
