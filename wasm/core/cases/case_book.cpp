#include "cases/case_book.hpp"

#include <algorithm>

#include "cube/place.hpp"
#include "cube/turning.hpp"
#include "notation/dialect.hpp"
#include "support/invariant.hpp"

namespace quarterturn {

std::span<const Moves> top_adjustments() {
  static const std::array all{Moves(), Moves{Move::turn(Face::U, 1)},
                              Moves{Move::turn(Face::U, -1)}, Moves{Move::turn(Face::U, 2)}};
  return all;
}

CaseBook::CaseBook(std::span<const NamedCase> cases, SideColors side_colors)
    : side_colors_(side_colors) {
  for (const NamedCase& named : cases) {
    Entry entry{&named, certain(parse_moves(named.moves), "built-in sequences parse"), {}, {}};
    std::string shown(named.shown);
    std::erase(shown, ' ');
    const std::vector<int> spots = spots_of_places(named.places);
    for (std::size_t at = 0; at < spots.size(); ++at) {
      if (shown[at] == '.') continue;
      entry.spots.push_back(spots[at]);
      entry.faces.push_back(certain(face_of_letter(shown[at]), "a case shows faces"));
    }
    entries_.push_back(std::move(entry));
  }
}

std::vector<CaseBook::Match> CaseBook::matches(const Permutation& homes) const {
  std::vector<Match> found;
  for (const Moves& setup : top_adjustments()) {
    Permutation set_up = homes;
    for (const Move move : setup) turn(set_up, 3, move);
    for (const Entry& entry : entries_) {
      if (shows(set_up, entry)) found.push_back({&entry, setup});
    }
  }
  return found;
}

bool CaseBook::shows(const Permutation& homes, const Entry& entry) const {
  std::array<Face, 6> taken_as = all_faces;
  for (int turns = 0; turns < (side_colors_ == SideColors::as_named ? 1 : 4); ++turns) {
    if (turns > 0) {
      for (Face& face : taken_as) face = turned(face, Face::U);
    }
    const auto face_at = [&](int spot) { return taken_as[index(face_of(3, homes.source(spot)))]; };
    if (std::ranges::equal(entry.spots, entry.faces, {}, face_at)) return true;
  }
  return false;
}

}  // namespace quarterturn
