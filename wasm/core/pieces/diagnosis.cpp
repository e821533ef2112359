#include "pieces/diagnosis.hpp"

#include <algorithm>

#include "pieces/piece_cube.hpp"

namespace quarterturn {
namespace {

class Examination {
 public:
  Examination(const Painting& painting, const Hold& hold) : painting_(painting), hold_(hold) {}

  std::vector<Problem> run() {
    for (const PieceKind kind : kinds_of(painting_.size)) identify_pieces(kind);
    for (const PieceKind kind : kinds_of(painting_.size)) find_duplicates(kind);
    if (problems_.empty()) check_invariants();
    return std::move(problems_);
  }

 private:
  static constexpr int no_piece = 0xFF;

  void blame(PieceKind kind, int slot) {
    for (const int spot : slot_spots(kind, slot, painting_.size))
      problems_.back().stickers.push_back(spot);
  }

  [[nodiscard]] std::string colors_in(PieceKind kind, int slot) const {
    std::vector<std::string> names;
    for (const int spot : slot_spots(kind, slot, painting_.size))
      names.push_back(painting_.names[painting_.paints[spot]]);
    return list_in_words(names);
  }

  [[nodiscard]] std::string why_impossible(PieceKind kind, int slot) const {
    const auto spots = slot_spots(kind, slot, painting_.size);
    for (std::size_t i = 0; i < spots.size(); ++i) {
      const int a = painting_.paints[spots[i]];
      const int b = painting_.paints[spots[(i + 1) % spots.size()]];
      if (std::max(a, b) >= Painting::colors) {
        return concat({painting_.names[std::max(a, b)], " is not one of the six colors"});
      }
      if (a == b) return "no piece has the same color twice";
      if (hold_.side(static_cast<Color>(a)) == opposite(hold_.side(static_cast<Color>(b)))) {
        return concat(
            {painting_.names[a], " and ", painting_.names[b], " belong on opposite faces"});
      }
    }
    return "on the real corner these colors run the other way round";
  }

  void identify_pieces(PieceKind kind) {
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      const auto piece = painting_.piece_in(kind, slot, hold_);
      cube_.pieces(kind)[slot] = piece.value_or(Piece::of(no_piece));
      if (piece) continue;
      problems_.push_back(
          {ProblemCode::impossible_piece,
           concat({"The ", slot_in_words(kind, slot), " ", name(kind), " cannot be ",
                   colors_in(kind, slot), ": ", why_impossible(kind, slot), "."}),
           {}});
      blame(kind, slot);
    }
  }

  void find_duplicates(PieceKind kind) {
    const auto pieces = cube_.pieces(kind);
    for (int id = 0; id < slot_count(kind); ++id) {
      if (std::ranges::count(pieces, id, &Piece::id) < 2) continue;
      problems_.push_back({ProblemCode::duplicate_piece, {}, {}});
      std::vector<std::string> places;
      std::string colors;
      for (int slot = 0; slot < slot_count(kind); ++slot) {
        if (pieces[slot].id != id) continue;
        blame(kind, slot);
        places.push_back("the " + slot_in_words(kind, slot));
        colors = colors_in(kind, slot);
      }
      problems_.back().message = concat({"A cube has only one ", colors, " ", name(kind),
                                         ", but this has one at ", list_in_words(places), "."});
    }
  }

  /// Any piece could be at fault. Those that are out of order are named, as all that one can say.
  void report(ProblemCode code, const char* message, std::span<const PieceKind> suspects) {
    problems_.push_back({code, message, {}});
    for (const PieceKind kind : suspects) {
      for (int slot = 0; slot < slot_count(kind); ++slot) {
        const Piece piece = cube_.pieces(kind)[slot];
        const bool is_turned = piece.orientation != 0 && code != ProblemCode::swapped_pieces;
        if (piece.id != slot || is_turned) blame(kind, slot);
      }
    }
  }

  void check_invariants() {
    if (cube_.total_orientation(PieceKind::corner) != 0) {
      report(ProblemCode::twisted_corner,
             cube_.total_orientation(PieceKind::corner) == 1
                 ? "A corner is twisted in place, and no single piece can be blamed. If the colors "
                   "are right, twist any one corner a third of a turn counterclockwise by hand."
                 : "A corner is twisted in place, and no single piece can be blamed. If the colors "
                   "are right, twist any one corner a third of a turn clockwise by hand.",
             std::span(piece_kinds).first(1));
    }
    if (painting_.size != 3) return;
    if (cube_.total_orientation(PieceKind::edge) != 0) {
      report(ProblemCode::flipped_edge,
             "An edge is flipped in place, and no single piece can be blamed. If the colors are "
             "right, take out any one edge and put it back the other way round.",
             std::span(piece_kinds).last(1));
    }
    if (cube_.is_odd(PieceKind::corner) != cube_.is_odd(PieceKind::edge)) {
      report(ProblemCode::swapped_pieces,
             "Two pieces are swapped, and no single piece can be blamed. If the colors are right, "
             "take out any two edges of the top face and exchange them, keeping their top stickers "
             "on top.",
             piece_kinds);
    }
  }

  const Painting& painting_;
  Hold hold_;
  PieceCube cube_;
  std::vector<Problem> problems_;
};

/// Of the stickers whose color is too common, those on a faulty piece are the ones to look at.
void narrow_down(Problem& counts, std::span<const Problem> others) {
  std::vector<int> suspects = counts.stickers;
  std::erase_if(suspects, [&](int spot) {
    return std::ranges::none_of(others, [&](const Problem& other) {
      return std::ranges::count(other.stickers, spot) != 0;
    });
  });
  if (!suspects.empty()) counts.stickers = suspects;
}

}  // namespace

std::string_view name(ProblemCode code) {
  constexpr std::array names{"length",           "color-count",     "centers",
                             "impossible-piece", "duplicate-piece", "twisted-corner",
                             "flipped-edge",     "swapped-pieces"};
  return names[static_cast<int>(code)];
}

std::string slot_in_words(PieceKind kind, int slot) {
  std::string words;
  for (const Face face : {Face::U, Face::D, Face::F, Face::B, Face::R, Face::L}) {
    if (slot_name(kind, slot).contains(letter(face))) append_item(words, " ", {side_name(face)});
  }
  return words;
}

bool is_solvable(const Painting& painting) {
  // No piece shows a color twice: a quick test that spares most of the search for a scheme.
  for (int slot = 0; slot < 8; ++slot) {
    const auto spots = slot_spots(PieceKind::corner, slot, painting.size);
    const auto paint = [&](int side) { return painting.paints[spots[side]]; };
    if (paint(0) == paint(1) || paint(1) == paint(2) || paint(2) == paint(0)) return false;
  }
  const auto hold = painting.infer_hold();
  if (!hold) return false;
  PieceCube cube;
  for (const PieceKind kind : kinds_of(painting.size)) {
    unsigned seen = 0;
    for (int slot = 0; slot < slot_count(kind); ++slot) {
      const auto piece = painting.piece_in(kind, slot, *hold);
      if (!piece || (seen >> piece->id & 1) != 0) return false;
      seen |= 1U << piece->id;
      cube.pieces(kind)[slot] = *piece;
    }
  }
  return cube.is_solvable(painting.size);
}

std::vector<Problem> diagnose(const Painting& painting) {
  std::vector<Problem> problems;
  if (painting.size <= 3) {
    const auto hold = painting.infer_hold();
    problems = hold ? Examination(painting, *hold).run() : std::vector{centers_problem(painting)};
  }
  if (!painting.has_right_counts()) {
    Problem counts = color_count_problem(painting);
    narrow_down(counts, problems);
    problems.insert(problems.begin(), std::move(counts));
  }
  return problems;
}

}  // namespace quarterturn
