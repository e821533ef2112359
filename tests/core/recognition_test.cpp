// What the beginner's method says of each case is checked on the colors alone, as a learner would.

#include <algorithm>
#include <map>
#include <set>

#include "cube/place.hpp"
#include "helpers.hpp"

namespace quarterturn {
namespace {

using Places = std::initializer_list<const char*>;

/// A cube as it is held, and the step's piece on it.
struct Sight {
  Cube cube;
  std::vector<int> piece;  ///< Its spots.
  Color last_color;

  [[nodiscard]] int spot(const char* place) const {
    return parse_place(place, cube.size()).value();
  }
  [[nodiscard]] Color at(const char* place) const { return cube.color(spot(place)); }

  [[nodiscard]] bool touches(Face face) const {
    return std::ranges::any_of(piece, [&](int own) { return face_of(cube.size(), own) == face; });
  }
  [[nodiscard]] bool is_at(const char* place) const {
    return std::ranges::count(piece, spot(place)) == 1;
  }
  [[nodiscard]] bool has(Color color) const {
    return std::ranges::any_of(piece, [&](int own) { return cube.color(own) == color; });
  }
  [[nodiscard]] bool white_faces(Face face) const {
    return std::ranges::any_of(piece, [&](int own) {
      return face_of(cube.size(), own) == face && cube.color(own) == Color::white;
    });
  }
  [[nodiscard]] bool matches_centers() const {
    return std::ranges::all_of(piece, [&](int own) {
      return cube.color(own) == cube.hold().color(face_of(cube.size(), own));
    });
  }
  /// By the centers or, with none, by a white neighbor that shares a color.
  [[nodiscard]] bool belongs_at_top_front_right() const {
    if (cube.size() == 3) return has(at("U")) && has(at("F")) && has(at("R"));
    return (at("UFL") == Color::white && has(at("FLU")) && !has(at("LUF"))) ||
           (at("UBR") == Color::white && has(at("RUB")) && !has(at("BRU")));
  }
  [[nodiscard]] int count_last_color(Places places) const {
    return static_cast<int>(
        std::ranges::count_if(places, [&](const char* place) { return at(place) == last_color; }));
  }
  [[nodiscard]] int edges_up() const { return count_last_color({"UF", "UR", "UB", "UL"}); }
  [[nodiscard]] int corners_up() const { return count_last_color({"URF", "UFL", "ULB", "UBR"}); }
  [[nodiscard]] bool is_whole(Face side) const {
    const std::vector<Color> colors = cube.colors();
    return std::ranges::count(std::span(colors).subspan(index(side) * 9L, 9),
                              cube.hold().color(side)) == 9;
  }
  [[nodiscard]] int whole_sides() const {
    return static_cast<int>(std::ranges::count_if(std::array{Face::F, Face::R, Face::B, Face::L},
                                                  [&](Face side) { return is_whole(side); }));
  }
  [[nodiscard]] int corner_pairs() const {
    return static_cast<int>(
        std::ranges::count(std::array{at("FLU") == at("FUR"), at("RFU") == at("RUB"),
                                      at("BRU") == at("BUL"), at("LBU") == at("LUF")},
                           true));
  }
};

using Claims = std::map<std::string_view, bool (*)(const Sight&)>;

Claims claims_about_white_pieces() {
  return {
      {"cross-edge-on-top",
       [](const Sight& s) { return s.touches(Face::U) && !s.matches_centers(); }},
      {"cross-edge-in-middle",
       [](const Sight& s) { return !s.touches(Face::U) && !s.touches(Face::D); }},
      {"cross-edge-facing-down", [](const Sight& s) { return s.white_faces(Face::D); }},
      {"cross-edge-below",
       [](const Sight& s) { return s.touches(Face::D) && !s.white_faces(Face::D); }},
      {"hold-cross-edge", [](const Sight& s) { return s.at("U") == Color::white; }},
      {"corner-below",
       [](const Sight& s) { return s.touches(Face::D) && !s.white_faces(Face::D); }},
      {"corner-facing-down", [](const Sight& s) { return s.white_faces(Face::D); }},
      {"corner-stuck-sideways",
       [](const Sight& s) { return s.touches(Face::U) && !s.white_faces(Face::U); }},
      {"corner-misplaced",
       [](const Sight& s) {
         return s.white_faces(Face::U) && (s.cube.size() == 2 || !s.matches_centers());
       }},
      {"hold-corner-below-front",
       [](const Sight& s) {
         return s.belongs_at_top_front_right() && s.is_at("DFR") && s.white_faces(Face::F);
       }},
      {"hold-corner-below-right",
       [](const Sight& s) {
         return s.belongs_at_top_front_right() && s.is_at("DFR") && s.white_faces(Face::R);
       }},
      {"hold-corner-far-away",
       [](const Sight& s) { return s.belongs_at_top_front_right() && s.is_at("DBL"); }},
      {"hold-stuck-corner-front",
       [](const Sight& s) { return s.is_at("URF") && s.white_faces(Face::F); }},
      {"hold-stuck-corner-right",
       [](const Sight& s) { return s.is_at("URF") && s.white_faces(Face::R); }},
      {"hold-misplaced-corner", [](const Sight& s) { return s.is_at("URF"); }},
  };
}

Claims claims_about_other_edges() {
  return {
      {"edge-above", [](const Sight& s) { return s.touches(Face::U); }},
      {"edge-stuck",
       [](const Sight& s) {
         return !s.touches(Face::U) && !s.touches(Face::D) && !s.matches_centers();
       }},
      {"hold-edge-above-left",
       [](const Sight& s) {
         return s.is_at("FU") && s.at("FU") == s.at("F") && s.at("UF") == s.at("L");
       }},
      {"hold-edge-above-right",
       [](const Sight& s) {
         return s.is_at("FU") && s.at("FU") == s.at("F") && s.at("UF") == s.at("R");
       }},
      {"hold-stuck-edge", [](const Sight& s) { return s.is_at("FR"); }},
      {"dot-on-top", [](const Sight& s) { return s.edges_up() == 0; }},
      {"hook-on-top",
       [](const Sight& s) { return s.edges_up() == 2 && s.count_last_color({"UF", "UB"}) == 1; }},
      {"line-on-top",
       [](const Sight& s) { return s.edges_up() == 2 && s.count_last_color({"UF", "UB"}) != 1; }},
      {"hold-hook", [](const Sight& s) { return s.count_last_color({"UB", "UL"}) == 2; }},
      {"hold-line", [](const Sight& s) { return s.count_last_color({"UL", "UR"}) == 2; }},
      {"no-side-whole", [](const Sight& s) { return s.whole_sides() == 0; }},
      {"one-side-whole", [](const Sight& s) { return s.whole_sides() == 1; }},
      {"hold-whole-side-left",
       [](const Sight& s) { return s.is_whole(Face::B) && s.at("FU") == s.at("L"); }},
      {"hold-whole-side-right",
       [](const Sight& s) { return s.is_whole(Face::B) && s.at("FU") == s.at("R"); }},
  };
}

Claims claims_about_last_corners() {
  return {
      {"no-corner-up", [](const Sight& s) { return s.corners_up() == 0; }},
      {"one-corner-up", [](const Sight& s) { return s.corners_up() == 1; }},
      {"two-corners-up", [](const Sight& s) { return s.corners_up() == 2; }},
      {"hold-no-corner-up", [](const Sight& s) { return s.at("LUF") == s.last_color; }},
      {"hold-one-corner-up", [](const Sight& s) { return s.at("UFL") == s.last_color; }},
      {"hold-two-corners-up", [](const Sight& s) { return s.at("FLU") == s.last_color; }},
      {"no-corner-pair", [](const Sight& s) { return s.corner_pairs() == 0; }},
      {"one-corner-pair", [](const Sight& s) { return s.corner_pairs() == 1; }},
      {"four-corner-pairs", [](const Sight& s) { return s.corner_pairs() == 4; }},
      {"hold-corner-pair", [](const Sight& s) { return s.at("BUL") == s.at("BRU"); }},
      {"hold-to-turn-top", [](const Sight& s) { return s.at("FUR") == s.at("FRD"); }},
      {"hold-any-side", [](const Sight& s) { return s.at("DFR") == Color::white; }},
  };
}

/// Walks through solutions, and notes what they have said.
class Learner {
 public:
  Learner() {
    claims_.merge(claims_about_other_edges());
    claims_.merge(claims_about_last_corners());
  }

  void follow(const Cube& start) {
    SolveOptions options;
    options.method = Method::beginner;
    Cube cube = start;
    for (const Stage& stage : solution_of(start, options).stages) {
      for (const Step& step : stage.steps) {
        check(start, cube, step);
        cube = cube.apply(step.moves);
      }
    }
  }

  [[nodiscard]] bool has_met_every_claim() const { return met_.size() == claims_.size(); }

 private:
  static Sight sight_of(const Cube& start, const Cube& cube, std::span<const int> start_spots) {
    const Hold& scheme = start.scheme();
    Sight sight{cube, {}, scheme.color(opposite(scheme.side(Color::white)))};
    const Permutation spots_now = cube.stickers().inverse();
    for (const int spot : start_spots)
      sight.piece.push_back(spots_now.source(start.stickers().source(spot)));
    return sight;
  }

  static Cube rotated_for(const Step& step, const Cube& cube) {
    const auto first_turn =
        std::ranges::find_if(step.moves, [&](Move move) { return !move.is_rotation(cube.size()); });
    return cube.apply(std::span(step.moves.begin(), first_turn));
  }

  void check(const Cube& start, const Cube& cube, const Step& step) {
    if (!step.recognition) {
      EXPECT_EQ(step.piece, "whole cube");
      return;
    }
    const auto& [id, all_of_look, hold, spots] = *step.recognition;
    const bool begins_with_hold = all_of_look.id() != id;
    const Message& look = begins_with_hold ? all_of_look.arguments().back() : all_of_look;
    const Sight found = sight_of(start, begins_with_hold ? rotated_for(step, cube) : cube, spots);
    const Cube set_up = cube.apply(std::span(step.moves).first(step.setup_length));
    expect_true(look, found);
    expect_true(hold, sight_of(start, set_up, spots));
    expect_colors_named(step, look, hold, found);

    // What is seen must settle the sequence, or there would be no rule to learn.
    const auto known = sequences_.try_emplace({look.id(), hold.id()}, step.sequence_name.id());
    EXPECT_EQ(known.first->second, step.sequence_name.id());
  }

  void expect_true(const Message& claim, const Sight& sight) {
    EXPECT_TRUE(claims_.at(claim.id())(sight)) << claim.english();
    met_.insert(claim.id());
  }

  /// The words name the colors of the marked piece, or else no color but the last layer's.
  static void expect_colors_named(const Step& step, const Message& look, const Message& hold,
                                  const Sight& sight) {
    const bool is_of_one_piece = !step.piece.ends_with('s');
    for (const Face face : all_faces) {
      const Color color = Hold().color(face);
      const bool is_looked_for = look.english().contains(name(color));
      const bool is_named = is_looked_for || hold.english().contains(name(color));
      if (is_of_one_piece) {
        EXPECT_EQ(is_looked_for, sight.has(color)) << look.english();
        EXPECT_EQ(is_named, sight.has(color)) << hold.english();
      } else {
        EXPECT_TRUE(!is_named || color == sight.last_color) << look.english();
      }
    }
  }

  Claims claims_ = claims_about_white_pieces();
  std::set<std::string_view> met_;
  std::map<std::pair<std::string_view, std::string_view>, std::string_view> sequences_;
};

TEST(Recognition, IsTrueOfTheCubeInEveryHoldAndScheme) {
  Random random("recognition");
  Learner learner;
  for (int i = 0; i < 600 && !HasFailure(); ++i) {
    const Hold& scheme = all_schemes()[random.below(30)];
    const Cube cube = random_position(random).to_cube(2 + i % 2, scheme);
    learner.follow(cube.held_as(scheme.all_holds()[random.below(24)]));
  }
  EXPECT_TRUE(learner.has_met_every_claim());
}

}  // namespace
}  // namespace quarterturn
