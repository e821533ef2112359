#include "solve/big/ring.hpp"

#include <bit>

#include "cube/turning.hpp"
#include "support/invariant.hpp"

namespace quarterturn::big {
namespace {

/// The oriented seats, as a face and its neighbor. The first four edges run from left to right, and
/// the last four from top to bottom.
constexpr std::array<std::array<Face, 2>, Ring::edges> edge_faces{{
    {Face::F, Face::U},
    {Face::F, Face::D},
    {Face::B, Face::U},
    {Face::B, Face::D},
    {Face::R, Face::U},
    {Face::R, Face::D},
    {Face::L, Face::U},
    {Face::L, Face::D},
    {Face::F, Face::R},
    {Face::F, Face::L},
    {Face::B, Face::R},
    {Face::B, Face::L},
}};

}  // namespace

Ring::Ring(int size, int row, int column) : size_(size), seat_of_spot_(sticker_count(size)) {
  const int reach = size - 1;
  for (int seat = 0; seat < seats; ++seat) {
    const Vector out = normal(face(seat));
    const Vector up = normal(neighbor(seat));
    const Vector piece =
        out * reach + up * (reach - 2 * row) + cross(up, out) * (2 * column - reach);
    spots_[seat] = number_of(size, {piece, face(seat)});
    seat_of_spot_[spots_[seat]] = seat;
  }
}

Face Ring::face(int seat) { return edge_faces[seat % edges][seat / edges]; }
Face Ring::neighbor(int seat) { return face((seat + edges) % seats); }

int Ring::seat_of(Face face, Face neighbor) {
  for (int seat = 0; seat < seats; ++seat) {
    if (Ring::face(seat) == face && Ring::neighbor(seat) == neighbor) return seat;
  }
  invariant_broken("a seat lies between adjacent faces");
}

std::uint32_t Ring::seats_on(std::string_view faces) {
  std::uint32_t found = 0;
  for (int seat = 0; seat < seats; ++seat) {
    if (faces.contains(letter(face(seat)))) found |= 1U << seat;
  }
  return found;
}

std::uint32_t Ring::holding(const Permutation& stickers, std::uint32_t homes) const {
  std::uint32_t found = 0;
  for (int seat = 0; seat < seats; ++seat) found |= (homes >> home(stickers, seat) & 1) << seat;
  return found;
}

bool Ring::is_odd(const Permutation& stickers) const {
  Seats homes{};
  for (int seat = 0; seat < seats; ++seat) homes[seat] = home(stickers, seat);
  return is_odd_arrangement(homes);
}

Ring::Seats Ring::destinations(Move move) const {
  const Permutation effect = effect_of(std::span(&move, 1), size_);
  Seats destinations{};
  for (int seat = 0; seat < seats; ++seat) destinations[home(effect, seat)] = seat;
  return destinations;
}

bool is_odd_arrangement(std::span<const std::uint8_t> numbers) {
  int inversions = 0;
  std::uint32_t seen = 0;
  for (const int number : numbers) {
    inversions += std::popcount(seen >> number);
    seen |= 1U << number;
  }
  return inversions % 2 == 1;
}

}  // namespace quarterturn::big
