#include "search/cubes/named_goals.hpp"

#include <algorithm>

#include "cube/turning.hpp"
#include "pieces/slots.hpp"
#include "puzzle/cube.hpp"

namespace quarterturn::search {
namespace {

using Extra = NamedGoal::Extra;

constexpr std::array<NamedGoal, 12> all_named_goals{{
    {"cross", "DR DF DL DB "},
    {"xcross", "DR DF DL DB FR DFR ", Extra::none, true},
    {"eo", "", Extra::oriented_edges},
    {"eoline", "DF DB ", Extra::oriented_edges},
    {"eocross", "DR DF DL DB ", Extra::oriented_edges},
    {"block222", "DL DB BL DBL ", Extra::none, true},
    {"first-block", "L DL FL BL DLF DBL ", Extra::none, false, false},
    {"second-block", "L DL FL BL DLF DBL R DR FR BR DFR DRB ", Extra::none, false, false},
    {"pair", "DR DF DL DB FR DFR ", Extra::solved_pairs, true},
    {"f2l", "DR DF DL DB FR FL BL BR DFR DLF DBL DRB "},
    {"dr", "", Extra::domino},
    {"htr", "", Extra::half_turns},
}};

constexpr int spot_count = sticker_count(3);

bool is_listed(std::string_view piece, std::string_view list) {
  for (std::size_t at = 0; at < list.size(); at = list.find(' ', at) + 1) {
    if (list.substr(at, list.find(' ', at) - at) == piece) return true;
  }
  return false;
}

/// Demands of each slot that has no demand yet a piece that lies right, and is of the slot's sort.
void demand_oriented(Demands& demands, PieceKind kind, auto sort_of) {
  for (int slot = 0; slot < slot_count(kind); ++slot) {
    Demand demand{slot_spots(kind, slot).front(), {}};
    if (std::ranges::count(demands, demand.spot, &Demand::spot) != 0) continue;
    for (int piece = 0; piece < slot_count(kind); ++piece) {
      if (sort_of(piece) == sort_of(slot)) demand.stickers.set(slot_spots(kind, piece).front());
    }
    demands.push_back(demand);
  }
}

/// The axis that an edge's slice turns about.
int slice_of(int edge) {
  int axes = 0;
  for (const int spot : slot_spots(PieceKind::edge, edge)) axes += index(axis_of(face_of(3, spot)));
  return 3 - axes;
}

/// No coloring tells the corners of the half-turn group, so its 96 orders are listed.
std::vector<Demands> with_half_turn_corners(const Demands& others) {
  std::vector<Demands> alternatives;
  std::vector<Permutation> cubes;
  const auto add = [&](const Permutation& stickers) {
    Demands demands = others;
    for (int slot = 0; slot < slot_count(PieceKind::corner); ++slot) {
      const int spot = slot_spots(PieceKind::corner, slot).front();
      demands.push_back({spot, StickerSet().set(stickers.source(spot))});
    }
    const auto has_same_corners = [&](const Demands& known) {
      return std::equal(known.rbegin(), known.rend(), demands.rbegin());
    };
    if (std::ranges::any_of(alternatives, has_same_corners)) return;
    alternatives.push_back(std::move(demands));
    cubes.push_back(stickers);
  };
  add(Permutation(spot_count));
  while (!cubes.empty()) {
    const Permutation cube = std::move(cubes.back());
    cubes.pop_back();
    for (const Face face : all_faces) add(cube * effect_of(Moves{Move::turn(face, 2)}, 3));
  }
  return alternatives;
}

}  // namespace

std::span<const NamedGoal> named_goals() { return all_named_goals; }

std::vector<int> spots_of_pieces(std::string_view list) {
  std::vector<int> spots;
  for (const PieceKind kind : piece_kinds) {
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      if (!is_listed(slot_name(kind, slot), list)) continue;
      for (const int spot : slot_spots(kind, slot)) spots.push_back(spot);
    }
  }
  for (const Face face : all_faces) {
    if (is_listed(face_letters.substr(index(face), 1), list)) spots.push_back(center_spot(3, face));
  }
  return spots;
}

std::optional<Goal> goal_of(const NamedGoal& named, const Permutation& stickers) {
  WantedFaces wanted(spot_count);
  const auto keep_solved = [&](std::span<const int> spots) {
    for (const int spot : spots) wanted[spot] = index(face_of(3, spot));
  };
  keep_solved(spots_of_pieces(named.solved));
  if (named.needs_all_centers) {
    for (const Face face : all_faces) wanted[center_spot(3, face)] = index(face);
  }
  if (named.extra == Extra::solved_pairs) {
    const auto is_in = [&](std::string_view pair) {
      return std::ranges::all_of(spots_of_pieces(pair),
                                 [&](int spot) { return stickers.source(spot) == spot; });
    };
    if (is_in("FR DFR ")) return std::nullopt;
    for (const std::string_view pair : {"FL DLF ", "BL DBL ", "BR DRB "}) {
      if (is_in(pair)) keep_solved(spots_of_pieces(pair));
    }
  }

  Demands demands = demands_to_show(cube_puzzle(3), wanted);
  const auto all_alike = [](int /*piece*/) { return 0; };
  if (named.extra == Extra::oriented_edges || named.extra == Extra::upright_middle)
    demand_oriented(demands, PieceKind::edge, all_alike);
  if (named.extra == Extra::upright_middle) {
    const int top = center_spot(3, Face::U);
    demands.push_back({top, StickerSet().set(top).set(center_spot(3, Face::D))});
  }
  if (named.extra == Extra::domino) {
    demand_oriented(demands, PieceKind::corner, all_alike);
    demand_oriented(demands, PieceKind::edge,
                    [](int edge) { return slice_of(edge) == index(Face::U); });
  }
  if (named.extra != Extra::half_turns) return Goal{{demands}};
  demand_oriented(demands, PieceKind::edge, slice_of);
  return Goal{with_half_turn_corners(demands)};
}

}  // namespace quarterturn::search
