#include "solve/tables/phase1.hpp"

namespace quarterturn {

Phase1::State Phase1::State::of(const PieceCube& cube) {
  return {static_cast<std::uint16_t>(Twist::of(cube)), static_cast<std::uint16_t>(Flip::of(cube)),
          static_cast<std::uint16_t>(Slice::of(cube))};
}

Phase1::Phase1() : slice_images_(Slice::count), flip_images_(Flip::count) {
  for (int slice = 0; slice < Slice::count; ++slice) {
    const PieceCube cube = Slice::example(slice);
    PieceCube image;
    for (int s = 0; s < Symmetry::upright_count; ++s) {
      Symmetry::at(s).map(PieceKind::edge, cube.edges, image.edges);
      slice_images_[slice][s] = Slice::of(image) * Flip::count + Flip::of(image);
    }
  }
  for (unsigned flip = 1; flip < Flip::count; ++flip) {
    const unsigned rest = flip & (flip - 1);
    for (int s = 0; s < Symmetry::upright_count; ++s) {
      flip_images_[flip][s] = rest == 0
                                  ? Flip::of(Symmetry::at(s)(Flip::example(static_cast<int>(flip))))
                                  : flip_images_[rest][s] ^ flip_images_[flip ^ rest][s];
    }
  }
}

}  // namespace quarterturn
