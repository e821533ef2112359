#include "pieces/painting.hpp"

#include <algorithm>
#include <bit>

#include "cube/geometry.hpp"
#include "pieces/piece_cube.hpp"
#include "support/english.hpp"

namespace quarterturn {
namespace {

int distinct_corners(const Painting& painting, const Hold& scheme) {
  unsigned found = 0;
  for (int slot = 0; slot < 8; ++slot) {
    if (const auto piece = painting.piece_in(PieceKind::corner, slot, scheme))
      found |= 1U << piece->id;
  }
  return std::popcount(found);
}

Hold scheme_of_corners(const Painting& painting) {
  Hold best;
  int most = 0;
  for (const Hold& scheme : all_schemes()) {
    const int corners = most < 8 ? distinct_corners(painting, scheme) : 0;
    if (corners > most) best = scheme;
    most = std::max(most, corners);
  }
  return best;
}

}  // namespace

Painting Painting::of(int size, std::span<const Color> colors) {
  Painting painting{size, {}, {}};
  for (const Color color : colors) painting.paints.push_back(index(color));
  for (const Face face : all_faces) painting.names.push_back(in_words(Hold().color(face)));
  return painting;
}

std::vector<int> Painting::spots_with(int paint) const {
  std::vector<int> spots;
  for (int spot = 0; spot < sticker_count(size); ++spot) {
    if (paints[spot] == paint) spots.push_back(spot);
  }
  return spots;
}

bool Painting::has_right_counts() const {
  return std::ranges::all_of(all_faces, [this](Face face) {
    return std::ranges::count(paints, index(face)) == static_cast<std::ptrdiff_t>(size) * size;
  });
}

std::optional<Hold> Painting::infer_hold() const {
  if (!has_centers(size)) return scheme_of_corners(*this);
  std::array<Color, 6> centers{};
  for (const Face face : all_faces) {
    const int paint = paints[center_spot(size, face)];
    if (paint >= colors) return std::nullopt;
    centers[index(face)] = static_cast<Color>(paint);
  }
  return Hold::from_colors(centers);
}

std::optional<Piece> Painting::piece_in(PieceKind kind, int slot, const Hold& hold) const {
  std::array<Face, 3> faces{};
  std::size_t count = 0;
  for (const int spot : slot_spots(kind, slot, size)) {
    if (paints[spot] >= colors) return std::nullopt;
    faces[count++] = hold.side(static_cast<Color>(paints[spot]));
  }
  return identify(std::span(faces).first(count));
}

bool Painting::is_solvable_piece_cube() const {
  // No piece shows a color twice: a quick test that spares most of the search for a scheme.
  for (int slot = 0; slot < 8; ++slot) {
    const auto spots = slot_spots(PieceKind::corner, slot, size);
    const auto paint = [&](int side) { return paints[spots[side]]; };
    if (paint(0) == paint(1) || paint(1) == paint(2) || paint(2) == paint(0)) return false;
  }
  const auto hold = infer_hold();
  if (!hold) return false;
  const int small_size = has_centers(size) ? 3 : 2;
  PieceCube cube;
  for (const PieceKind kind : kinds_of(small_size)) {
    unsigned seen = 0;
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      const auto piece = piece_in(kind, slot, *hold);
      if (!piece || (seen >> piece->id & 1) != 0) return false;
      seen |= 1U << piece->id;
      cube.pieces(kind)[slot] = *piece;
    }
  }
  return cube.is_solvable(small_size);
}

Problem Problem::of(ProblemCode code, const Message& message, std::vector<int> stickers) {
  return {code, message.english(), std::move(stickers), message};
}

Problem color_count_problem(const Painting& painting) {
  constexpr std::size_t most_named = 7;
  const int wanted = painting.size * painting.size;
  std::vector<int> stickers;
  std::vector<Message> counts;
  for (int paint = 0; paint < static_cast<int>(painting.names.size()); ++paint) {
    const std::vector<int> spots = painting.spots_with(paint);
    const int count = static_cast<int>(spots.size());
    const int excess = count - (paint < Painting::colors ? wanted : 0);
    if (excess != 0 && counts.size() < most_named)
      counts.emplace_back(messages::color_has_count, painting.names[paint], count);
    if (excess <= 0) continue;
    for (const int spot : spots) stickers.push_back(spot);
  }
  return Problem::of(ProblemCode::color_count,
                     {messages::wrong_color_counts, wanted, all_of(counts)}, std::move(stickers));
}

Problem centers_problem(const Painting& painting) {
  std::vector<int> stickers;
  std::vector<Message> faulty;
  const auto center = [&](Face face) { return painting.paints[center_spot(painting.size, face)]; };
  for (const Face face : all_faces) {
    if (center(face) < Painting::colors && std::ranges::count(all_faces, center(face), center) == 1)
      continue;
    stickers.push_back(center_spot(painting.size, face));
    faulty.emplace_back(messages::center_has_color, in_words(face), painting.names[center(face)]);
  }
  const Wording& wording =
      painting.size > 3 ? messages::wrong_fixed_centers : messages::wrong_centers;
  return Problem::of(ProblemCode::centers, {wording, all_of(faulty)}, std::move(stickers));
}

}  // namespace quarterturn
