#include "group/invariants.hpp"

#include "pieces/piece_cube.hpp"

namespace quarterturn {

Invariants invariants_of(const Cube& cube) {
  const PieceCube pieces = PieceCube::of(cube);
  return {pieces.total_orientation(PieceKind::corner), pieces.total_orientation(PieceKind::edge),
          pieces.is_odd(PieceKind::corner) == pieces.is_odd(PieceKind::edge) ? 0 : 1};
}

}  // namespace quarterturn
