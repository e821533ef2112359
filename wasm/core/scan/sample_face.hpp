#pragma once

#include <vector>

#include "scan/face_outline.hpp"
#include "scan/light_model.hpp"

namespace quarterturn {

/// The color of each sticker inside an outline, row by row. Where the outline leaves the picture,
/// the picture's edge is read. Empty if the picture is not whole, or no cube has that size.
[[nodiscard]] std::vector<Rgb> sample_face(const Picture& picture, const FaceOutline& outline);

}  // namespace quarterturn
