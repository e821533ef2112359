#include "pieces/completion.hpp"

#include <algorithm>
#include <bit>

#include "pieces/piece_cube.hpp"

namespace quarterturn {
namespace {

/// With no more ways than this to go on, each is tried, so that twist, flip and parity count too.
constexpr double most_ways_tried = 20'000;

struct Slot {
  PieceKind kind;
  int number;
  std::vector<Piece> candidates;
};

/// Gathers, for each spot, the colors that it may have on a cube of one scheme.
class Completer {
 public:
  Completer(int size, std::span<const int> paints, const Hold& hold, std::span<unsigned> possible)
      : size_(size), hold_(hold), possible_(possible) {
    for (const PieceKind kind : kinds_of(size)) {
      for (int number = 0; number < slot_count(kind); ++number)
        slots_.push_back(open_slot(kind, number, paints));
    }
  }

  void run() {
    while (eliminate()) {
    }
    double ways = 1;
    for (const Slot& slot : slots_) ways *= static_cast<double>(slot.candidates.size());
    if (ways <= most_ways_tried) {
      if (ways > 0) try_all(0, 0);
      return;
    }
    for (const Slot& slot : slots_) {
      for (const Piece piece : slot.candidates) allow(slot, piece);
    }
  }

 private:
  [[nodiscard]] Slot open_slot(PieceKind kind, int number, std::span<const int> paints) const {
    Slot slot{kind, number, {}};
    for (int i = 0; i < 24; ++i) {
      const Piece piece = Piece::of(i / sides_of(kind), i % sides_of(kind));
      int side = 0;
      const auto fits = [&](int spot) {
        const int shown = index(hold_.color(face_shown(kind, piece, side++)));
        return paints[spot] == unpainted || paints[spot] == shown;
      };
      if (std::ranges::all_of(slot_spots(kind, number, size_), fits))
        slot.candidates.push_back(piece);
    }
    return slot;
  }

  /// A piece that is certainly in one slot is in no other. True if that told anything new.
  bool eliminate() {
    std::size_t removed = 0;
    for (const Slot& slot : slots_) {
      if (slot.candidates.empty() || slot.candidates.front().id != slot.candidates.back().id)
        continue;
      for (Slot& other : slots_) {
        if (&other == &slot || other.kind != slot.kind) continue;
        removed += std::erase_if(other.candidates,
                                 [&](Piece piece) { return piece.id == slot.candidates[0].id; });
      }
    }
    return removed > 0;
  }

  void try_all(std::size_t next, unsigned used) {
    if (next == slots_.size()) {
      if (!cube_.is_solvable(size_)) return;
      for (const Slot& slot : slots_) allow(slot, cube_.pieces(slot.kind)[slot.number]);
      return;
    }
    const Slot& slot = slots_[next];
    for (const Piece piece : slot.candidates) {
      const unsigned bit = 1U << (piece.id + (slot.kind == PieceKind::edge ? 8 : 0));
      cube_.pieces(slot.kind)[slot.number] = piece;
      if ((used & bit) == 0) try_all(next + 1, used | bit);
    }
  }

  void allow(const Slot& slot, Piece piece) {
    int side = 0;
    for (const int spot : slot_spots(slot.kind, slot.number, size_)) {
      possible_[spot] |= 1U << index(hold_.color(face_shown(slot.kind, piece, side++)));
    }
  }

  int size_;
  Hold hold_;
  std::span<unsigned> possible_;
  std::vector<Slot> slots_;
  PieceCube cube_;
};

/// For each spot, a bit for each color that it has on some solvable cube. A 3×3×3's centers give
/// its scheme, and a 2×2×2 may have any of `pocket_schemes`.
std::vector<unsigned> possible_colors(int size, std::span<const int> paints,
                                      std::span<const Hold> pocket_schemes) {
  std::vector<unsigned> possible(paints.size());
  if (size == 2) {
    for (const Hold& scheme : pocket_schemes) Completer(size, paints, scheme, possible).run();
    return possible;
  }
  std::array<Color, 6> centers{};
  for (const Face face : all_faces)
    centers[index(face)] =
        static_cast<Color>(static_cast<std::uint8_t>(paints[center_spot(size, face)]));
  if (const auto hold = Hold::from_colors(centers)) Completer(size, paints, *hold, possible).run();
  return possible;
}

}  // namespace

std::vector<int> fill_forced(int size, std::span<const int> paints) {
  const std::vector<unsigned> possible = possible_colors(size, paints, all_schemes());
  std::vector<int> filled(paints.begin(), paints.end());
  for (std::size_t spot = 0; spot < filled.size(); ++spot) {
    if (std::has_single_bit(possible[spot])) filled[spot] = std::countr_zero(possible[spot]);
  }
  return filled;
}

bool is_contradictory(int size, std::span<const int> paints) {
  const auto is_center_blank = [&](Face face) {
    return paints[center_spot(size, face)] == unpainted;
  };
  if (has_centers(size) && std::ranges::any_of(all_faces, is_center_blank)) return false;
  return possible_colors(size, paints, std::span(all_schemes()).first(1)).front() == 0;
}

}  // namespace quarterturn
