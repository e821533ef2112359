#include "pieces/completion.hpp"

#include <algorithm>
#include <bit>

#include "cube/geometry.hpp"
#include "cube/hold.hpp"
#include "pieces/orbit.hpp"

namespace quarterturn {
namespace {

/// With no more ways than this to go on, each is tried, so that twist, flip and parity count too.
constexpr double most_ways_tried = 20'000;

/// For each slot of an orbit, the pieces that may be in it.
struct OrbitCandidates {
  const Orbit* orbit;
  std::vector<std::vector<Piece>> by_slot;

  OrbitCandidates(const Orbit& of, std::span<const int> paints, const Hold& hold)
      : orbit(&of), by_slot(of.slot_count()) {
    for (int slot = 0; slot < of.slot_count(); ++slot) {
      for (const Piece piece : of.looks()) {
        int side = 0;
        const auto fits = [&](int spot) {
          const int shown = index(hold.color(of.face_shown(piece, side++)));
          return paints[spot] == unpainted || paints[spot] == shown;
        };
        if (std::ranges::all_of(of.spots(slot), fits)) by_slot[slot].push_back(piece);
      }
    }
  }

  /// Once all copies of a piece have certain slots, it is in no other. True if that told anything
  /// new.
  bool eliminate() {
    std::size_t removed = 0;
    for (int id = 0; id < orbit->slot_count(); ++id) {
      const auto is_it = [id](Piece piece) { return piece.id == id; };
      std::vector<std::vector<Piece>*> others;
      int unplaced = orbit->copies();
      for (std::vector<Piece>& candidates : by_slot) {
        if (unplaced > 0 && !candidates.empty() && std::ranges::all_of(candidates, is_it))
          --unplaced;
        else others.push_back(&candidates);
      }
      if (unplaced > 0) continue;
      for (std::vector<Piece>* candidates : others) removed += std::erase_if(*candidates, is_it);
    }
    return removed > 0;
  }

  [[nodiscard]] double ways() const {
    double product = 1;
    for (const std::vector<Piece>& candidates : by_slot)
      product *= static_cast<double>(candidates.size());
    return product;
  }
};

/// Tries every way to fill orbits whose parities must agree, or a single orbit, and keeps the
/// candidates that are part of a solvable cube.
class ExhaustiveFill {
 public:
  explicit ExhaustiveFill(std::span<OrbitCandidates> orbits)
      : given_(orbits.begin(), orbits.end()), kept_(orbits), chosen_(orbits.size()) {
    for (OrbitCandidates& kept : kept_) std::ranges::fill(kept.by_slot, std::vector<Piece>());
  }

  /// Goes on with the next empty slot of the orbit with this number.
  void fill(std::size_t number = 0) {
    if (number == given_.size()) {
      if (chosen_.size() == 1 || is_odd_order(chosen_[0]) == is_odd_order(chosen_[1]))
        keep_chosen();
      return;
    }
    const Orbit& orbit = *given_[number].orbit;
    std::vector<Piece>& chosen = chosen_[number];
    if (std::ssize(chosen) == orbit.slot_count()) {
      if (orbit.total_twist(chosen) == 0) fill(number + 1);
      return;
    }
    for (const Piece piece : given_[number].by_slot[chosen.size()]) {
      if (std::ranges::count(chosen, piece.id, &Piece::id) == orbit.copies()) continue;
      chosen.push_back(piece);
      fill(number);
      chosen.pop_back();
    }
  }

 private:
  void keep_chosen() {
    for (std::size_t number = 0; number < chosen_.size(); ++number) {
      for (std::size_t slot = 0; slot < chosen_[number].size(); ++slot) {
        std::vector<Piece>& kept = kept_[number].by_slot[slot];
        if (std::ranges::count(kept, chosen_[number][slot]) == 0)
          kept.push_back(chosen_[number][slot]);
      }
    }
  }

  std::vector<OrbitCandidates> given_;
  std::span<OrbitCandidates> kept_;
  std::vector<std::vector<Piece>> chosen_;
};

/// False if these orbits, which depend on no others, cannot be filled.
bool narrow_candidates(std::span<OrbitCandidates> orbits) {
  double ways = 1;
  for (OrbitCandidates& candidates : orbits) {
    while (candidates.eliminate()) continue;
    ways *= candidates.ways();
  }
  if (ways == 0) return false;
  if (ways <= most_ways_tried) ExhaustiveFill(orbits).fill();
  return orbits.front().ways() > 0;
}

/// Adds the colors that each spot may have on a cube of this scheme, if there is such a cube.
void add_possible_colors(int size, std::span<const int> paints, const Hold& hold,
                         std::span<unsigned> possible) {
  // Corners and middle edges share their parity. Every other orbit stands alone.
  std::vector<std::vector<OrbitCandidates>> groups;
  for (const Orbit& orbit : piece_orbits(size)) {
    auto& group = orbit.kind() == OrbitKind::middle_edges ? groups.front() : groups.emplace_back();
    group.emplace_back(orbit, paints, hold);
  }
  if (!std::ranges::all_of(groups, narrow_candidates)) return;
  for (const auto& group : groups) {
    for (const auto& [orbit, by_slot] : group) {
      for (int slot = 0; slot < orbit->slot_count(); ++slot) {
        for (const Piece piece : by_slot[slot]) {
          int side = 0;
          for (const int spot : orbit->spots(slot))
            possible[spot] |= 1U << index(hold.color(orbit->face_shown(piece, side++)));
        }
      }
    }
  }
}

/// For each spot, a bit for each color that it may have on a solvable cube. An odd cube's centers
/// give its scheme, and an even one may have any of `even_schemes`.
std::vector<unsigned> possible_colors(int size, std::span<const int> paints,
                                      std::span<const Hold> even_schemes) {
  std::vector<unsigned> possible(paints.size());
  if (!has_centers(size)) {
    for (const Hold& scheme : even_schemes) add_possible_colors(size, paints, scheme, possible);
    return possible;
  }
  std::array<Color, 6> centers{};
  for (const Face face : all_faces)
    centers[index(face)] =
        static_cast<Color>(static_cast<std::uint8_t>(paints[center_spot(size, face)]));
  if (const auto hold = Hold::from_colors(centers))
    add_possible_colors(size, paints, *hold, possible);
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
