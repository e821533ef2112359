#include "solve/teaching/beginner.hpp"

#include <algorithm>

#include "solve/teaching/layer_plan.hpp"
#include "solve/teaching/lesson.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

using enum PieceKind;

struct Repertoire {
  using Named = std::vector<NamedSequence>;
  std::vector<Action> first_corners =
      actions_of(Named{{"M1", "F D F'"}, {"M2", "R' D' R"}}, Face::D);
  std::vector<Action> middle_edges =
      actions_of(Named{{"M3", "U' L' U L U F U' F'"}, {"M4", "U R U' R' U' F' U F"}}, Face::U);
  std::vector<Action> flip_edges = actions_of(Named{{"FRUruf", "F R U R' U' F'"}}, {});
  std::vector<Action> twist_corners = actions_of(Named{{"M5", "R U R' U R U2 R'"}}, {});
  std::vector<Action> place_corners =
      actions_of(Named{{"", ""}, {"corner cycle", "R' F R' B2 R F' R' B2 R2"}}, Face::U);
  std::vector<Action> place_edges =
      actions_of(Named{{"edge cycle", "R U' R U R U R U' R' U' R2"},
                       {"reverse edge cycle", "R2 U R U R' U' R' U' R' U R'"}},
                 {});
};

std::function<bool(const PieceCube&)> top_is_oriented(PieceKind kind) {
  return [kind](const PieceCube& cube) {
    return std::ranges::count(cube.pieces(kind).first(4), 0, &Piece::orientation) == 4;
  };
}

std::function<bool(const PieceCube&)> all_at_home(PieceKind kind) {
  return [kind](const PieceCube& cube) {
    return std::ranges::equal(cube.pieces(kind), PieceCube().pieces(kind));
  };
}

class Teacher {
 public:
  explicit Teacher(const Cube& cube)
      : lesson_(cube),
        last_(name(cube.scheme().color(opposite(cube.scheme().side(Color::white))))) {
    for (const Face face : all_faces) in_play_.push_back(center_spot(3, face));
  }

  Solution teach() {
    static const Repertoire known;
    hold_with_white(Face::U);
    begin("white cross",
          "Put the four white edges around the white center, each matching the center beside it.",
          edge, 0);
    follow(plan_cross(position()), edge, [](const Action& /*action*/, bool /*is_last*/) {
      return "Bring it up between the two centers of its colors. Edges that are done may step "
             "aside, but come back.";
    });

    hold_with_white(Face::U);
    begin("first-layer corners", "Fill in the four white corners, which completes the first layer.",
          corner, 0);
    follow(
        plan_pieces(position(), corner, 0, known.first_corners), corner,
        [](const Action& action, bool is_last) {
          if (!is_last)
            return "It cannot go straight in from here, so first bring it to the bottom layer with "
                   "white facing sideways.";
          return action.name == "M1"
                     ? "With the corner below its place and white facing you, this lifts it in."
                     : "With the corner below its place and white facing right, this lifts it in.";
        });

    turn_over();
    begin("middle edges",
          concat({"Move the four edges without ", last_, " into the middle layer."}), edge, 8);
    follow(plan_pieces(position(), edge, 8, known.middle_edges), edge,
           [](const Action& action, bool is_last) {
             if (!is_last)
               return "It is stuck in the middle layer the wrong way, so push it out with another "
                      "edge.";
             return action.name == "M3" ? "With the edge above the center that it matches, this "
                                          "sends it down to the left."
                                        : "With the edge above the center that it matches, this "
                                          "sends it down to the right.";
           });

    last_layer(concat({last_, " cross"}),
               concat({"Flip the top edges until all four show ", last_, " on top."}), edge,
               known.flip_edges, top_is_oriented(edge),
               "Each time, this flips two top edges: a dot becomes an L, an L a line, and a line "
               "the cross.");
    last_layer("orient corners",
               concat({"Twist the top corners until the whole top is ", last_, "."}), corner,
               known.twist_corners, top_is_oriented(corner),
               "This twists three top corners and keeps the cross. When just one is right, hold "
               "that one at the front left.");
    last_layer(
        "place corners", "Move each top corner between the centers of its colors.", corner,
        known.place_corners, all_at_home(corner),
        "This moves three top corners round, all but the front left one, and keeps the top whole.");
    last_layer("place edges", "Move the top edges to their centers, which solves the cube.", edge,
               known.place_edges, all_at_home(edge),
               "This moves three top edges round, all but the back one, and changes nothing else.");
    return lesson_.take();
  }

 private:
  /// Chooses the hold to plan in. The cube is only turned to it when there is work to do.
  void hold_with_white(Face side) {
    const Hold now = lesson_.cube().hold();
    hold_ = certain(find_hold(now, std::array<Facing, 1>{{{side, Color::white}}}),
                    "white can face any side");
  }

  [[nodiscard]] PieceCube position() const { return PieceCube::of(lesson_.cube().held_as(hold_)); }

  [[nodiscard]] Moves rotation_to(const Hold& hold) const {
    return certain(lesson_.cube().hold().rotation_to(hold, 3), "a hold is of its cube's scheme");
  }

  /// Returns the stickers of the stage's four pieces.
  std::vector<int> begin(std::string name, std::string goal, PieceKind kind, int first) {
    std::vector<int> stickers;
    for (int slot = first; slot < first + 4; ++slot) {
      for (const int sticker : lesson_.stickers_of(kind, slot, hold_)) {
        stickers.push_back(sticker);
        if (std::ranges::count(in_play_, sticker) == 0) in_play_.push_back(sticker);
      }
    }
    lesson_.begin_stage(std::move(name), std::move(goal), in_play_);
    return stickers;
  }

  void perform(const Action& action, std::string piece, std::vector<int> stickers,
               const char* why) {
    Moves moves = rotation_to(hold_.rotated(Move::turn(Face::U, action.facing)));
    append(moves, action.setup);
    const int setup_length = static_cast<int>(moves.size());
    append(moves, action.sequence);
    lesson_.add({std::move(piece), std::string(action.name), std::move(moves), setup_length, why,
                 std::move(stickers)});
  }

  void follow(const Plan& plan, PieceKind kind, auto explain) {
    for (std::size_t i = 0; i < plan.size(); ++i) {
      const int piece = plan[i].piece;
      const bool is_last = i + 1 == plan.size() || plan[i + 1].piece != piece;
      perform(plan[i], Lesson::piece_name(kind, piece, hold_),
              lesson_.stickers_of(kind, piece, hold_), explain(plan[i], is_last));
    }
  }

  void turn_over() {
    hold_with_white(Face::D);
    lesson_.begin_stage("turn the cube over",
                        concat({"Hold the cube with ", last_, " on top from now on."}), in_play_);
    if (hold_ == lesson_.cube().hold() || lesson_.cube().is_solved()) return;
    perform({}, "whole cube", {},
            "The finished layer goes to the bottom, so that the work that is left is in sight.");
  }

  void last_layer(std::string name, std::string goal, PieceKind kind,
                  std::span<const Action> actions,
                  const std::function<bool(const PieceCube&)>& is_goal, const char* why) {
    hold_with_white(Face::D);
    const std::vector<int> stickers = begin(std::move(name), std::move(goal), kind, 0);
    for (const Action& action : plan_goal(position(), actions, is_goal)) {
      perform(action, concat({last_, " ", quarterturn::name(kind), "s"}), stickers,
              action.sequence.empty()
                  ? "They are in the right order already, and only the top layer needs turning."
                  : why);
    }
  }

  Lesson lesson_;
  std::string_view last_;  ///< The last layer's color.
  Hold hold_;
  std::vector<int> in_play_;
};

}  // namespace

Solution solve_as_beginner(const Cube& cube) { return Teacher(cube).teach(); }

}  // namespace quarterturn
