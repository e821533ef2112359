#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cube/face.hpp"

/// Which faces of the real cube to look at, to tell the cubes apart that its pictures could make.
/// Cubes and faces are color letters, since a scanned cube may be impossible.
namespace quarterturn {

/// One of the candidates, in one hold.
struct HeldCandidate {
  int candidate = 0;
  std::string letters;
};

/// What a side may show, and what is left if it does.
struct FaceMatch {
  std::string face;
  std::vector<HeldCandidate> holds;
};

struct SideQuestion {
  Face side = Face::F;
  std::vector<FaceMatch> answers;
};

/// The face whose mirror image is least like any face of this cube, if one has none there.
[[nodiscard]] std::optional<std::string> face_to_tell_mirror(std::string_view letters);

/// The face to hold in front, and each way in which a candidate can then be held.
[[nodiscard]] FaceMatch first_face(std::span<const std::string> candidates);

/// About the side that leaves the fewest candidates at worst. There is none once one is left.
[[nodiscard]] std::optional<SideQuestion> next_question(std::span<const HeldCandidate> holds);

}  // namespace quarterturn
