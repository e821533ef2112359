#pragma once

#include "cube/cube.hpp"

/// A 2×2×2 as 24 bytes: 0 to 5 for U R F D L B, in the order of the facelet string.
namespace quarterturn {

/// The facelet string that the bytes stand for.
[[nodiscard]] Result<std::string> facelets_of_bytes(std::string_view bytes);
[[nodiscard]] Result<std::vector<int>> to_bytes(const Cube& cube);

}  // namespace quarterturn
