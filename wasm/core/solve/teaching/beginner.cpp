#include "solve/teaching/beginner.hpp"

#include <algorithm>

#include "notation/dialect.hpp"
#include "solve/teaching/cross_plan.hpp"
#include "solve/teaching/layer_plan.hpp"
#include "solve/teaching/lesson.hpp"
#include "support/english.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

constexpr LayerPieces top_corners{PieceKind::corner, 0};
constexpr LayerPieces top_edges{PieceKind::edge, 0};
constexpr LayerPieces middle_layer_edges{PieceKind::edge, 8};

struct Algorithm {
  Message name;
  std::string_view moves;
  Message why;
};

/// What the learner knows by heart for one stage, and every way to use it.
struct AlgorithmSet {
  std::vector<Algorithm> algorithms;
  std::vector<Moves> sequences;  ///< For each algorithm.
  std::vector<Action> actions;

  explicit AlgorithmSet(std::initializer_list<Algorithm> known,
                        std::optional<Face> setup_layer = {})
      : algorithms(known) {
    for (const Algorithm& algorithm : algorithms)
      sequences.push_back(certain(parse_moves(algorithm.moves), "built-in sequences parse"));
    actions = actions_of(sequences, setup_layer);
  }
};

/// A stage that brings four pieces home one by one.
struct InsertionStage {
  Wording name;
  Wording goal;
  Face white_side;
  LayerPieces pieces;
  AlgorithmSet known;
  Wording why_freed;  ///< Explains the actions that only bring a piece within reach.
};

/// A stage that works on four pieces of the last layer together.
struct LastLayerStage {
  Wording name;
  Wording goal;
  LayerPieces pieces;
  GoalTest is_done;
  AlgorithmSet known;
};

template <PieceKind kind>
bool is_top_oriented(const PieceCube& cube) {
  return std::ranges::count(cube.pieces(kind).first(4), 0, &Piece::orientation) == 4;
}

template <PieceKind kind>
bool are_all_home(const PieceCube& cube) {
  return std::ranges::equal(cube.pieces(kind), PieceCube().pieces(kind));
}

/// The stages that use algorithms.
struct Curriculum {
  InsertionStage first_layer_corners{
      .name = messages::first_layer_corners_stage,
      .goal = messages::first_layer_corners_goal,
      .white_side = Face::U,
      .pieces = top_corners,
      .known = AlgorithmSet({{Message("M1"), "F D F'", messages::why_corner_from_front},
                             {Message("M2"), "R' D' R", messages::why_corner_from_right}},
                            Face::D),
      .why_freed = messages::why_free_corner,
  };
  InsertionStage middle_edges{
      .name = messages::middle_edges_stage,
      .goal = messages::middle_edges_goal,
      .white_side = Face::D,
      .pieces = middle_layer_edges,
      .known = AlgorithmSet({{Message("M3"), "U' L' U L U F U' F'", messages::why_edge_to_left},
                             {Message("M4"), "U R U' R' U' F' U F", messages::why_edge_to_right}},
                            Face::U),
      .why_freed = messages::why_free_edge,
  };
  LastLayerStage last_layer_cross{
      .name = messages::last_layer_cross_stage,
      .goal = messages::last_layer_cross_goal,
      .pieces = top_edges,
      .is_done = is_top_oriented<PieceKind::edge>,
      .known = AlgorithmSet({{Message("FRUruf"), "F R U R' U' F'", messages::why_flip_edges}}),
  };
  LastLayerStage orient_corners{
      .name = messages::orient_corners_stage,
      .goal = messages::orient_corners_goal,
      .pieces = top_corners,
      .is_done = is_top_oriented<PieceKind::corner>,
      .known = AlgorithmSet({{Message("M5"), "R U R' U R U2 R'", messages::why_twist_corners}}),
  };
  LastLayerStage place_corners{
      .name = messages::place_corners_stage,
      .goal = messages::place_corners_goal,
      .pieces = top_corners,
      .is_done = are_all_home<PieceKind::corner>,
      .known = AlgorithmSet(
          {{Message(), "", messages::why_only_turn_top},
           {messages::corner_cycle, "R' F R' B2 R F' R' B2 R2", messages::why_cycle_corners}},
          Face::U),
  };
  LastLayerStage place_edges{
      .name = messages::place_edges_stage,
      .goal = messages::place_edges_goal,
      .pieces = top_edges,
      .is_done = are_all_home<PieceKind::edge>,
      .known = AlgorithmSet(
          {{messages::edge_cycle, "R U' R U R U R U' R' U' R2", messages::why_cycle_edges},
           {messages::reverse_edge_cycle, "R2 U R U R' U' R' U' R' U R'",
            messages::why_cycle_edges}}),
  };
};

/// Plans each stage in a fixed hold, and writes it down for someone who turns the cube about.
class BeginnerSolve {
 public:
  explicit BeginnerSolve(const Cube& cube)
      : lesson_(cube),
        last_color_(in_words(cube.scheme().color(opposite(cube.scheme().side(Color::white))))) {
    for (const Face face : all_faces) in_play_.push_back(center_spot(3, face));
  }

  void make_cross() {
    plan_with_white_on(Face::U);
    begin_stage(messages::white_cross_stage, messages::white_cross_goal, top_edges);
    for (auto& [edge, moves] : plan_cross(position())) {
      lesson_.add({.piece = Lesson::piece_name(PieceKind::edge, edge, hold_),
                   .stickers = lesson_.stickers_of(PieceKind::edge, edge, hold_),
                   .setup = rotation_to(hold_),
                   .sequence_name = {},
                   .sequence = std::move(moves),
                   .why = messages::why_cross_edge});
    }
  }

  void insert_pieces(const InsertionStage& stage) {
    plan_with_white_on(stage.white_side);
    begin_stage(stage.name, stage.goal, stage.pieces);
    const PieceKind kind = stage.pieces.kind;
    for (const auto& [piece, actions] :
         plan_insertions(position(), stage.pieces, stage.known.actions)) {
      for (std::size_t i = 0; i < actions.size(); ++i) {
        Instruction instruction = instruction_for(*actions[i], stage.known);
        instruction.piece = Lesson::piece_name(kind, piece, hold_);
        instruction.stickers = lesson_.stickers_of(kind, piece, hold_);
        if (i + 1 < actions.size()) instruction.why = stage.why_freed;
        lesson_.add(std::move(instruction));
      }
    }
  }

  void turn_over() {
    plan_with_white_on(Face::D);
    lesson_.begin_stage(messages::turn_over_stage, {messages::turn_over_goal, last_color_},
                        in_play_);
    if (hold_ == lesson_.cube().hold() || lesson_.cube().is_solved()) return;
    Instruction instruction;
    instruction.piece = messages::whole_cube;
    instruction.setup = rotation_to(hold_);
    instruction.why = messages::why_turn_over;
    lesson_.add(std::move(instruction));
  }

  void work_on_last_layer(const LastLayerStage& stage) {
    plan_with_white_on(Face::D);
    begin_stage(stage.name, stage.goal, stage.pieces);
    const bool are_corners = stage.pieces.kind == PieceKind::corner;
    for (const Action* action : plan_goal(position(), stage.known.actions, stage.is_done)) {
      Instruction instruction = instruction_for(*action, stage.known);
      instruction.piece = {are_corners ? messages::corners_of_color : messages::edges_of_color,
                           last_color_};
      instruction.stickers = stickers_of(stage.pieces);
      lesson_.add(std::move(instruction));
    }
  }

  [[nodiscard]] Solution take() { return lesson_.take(); }

 private:
  /// Chooses the hold to plan in. The cube is only turned to it when there is work to do.
  void plan_with_white_on(Face side) {
    const std::array facing{Facing{side, Color::white}};
    hold_ = certain(find_hold(lesson_.cube().hold(), facing), "white can face any side");
  }

  [[nodiscard]] PieceCube position() const { return PieceCube::of(lesson_.cube().held_as(hold_)); }

  [[nodiscard]] Moves rotation_to(const Hold& hold) const {
    return certain(lesson_.cube().hold().rotation_to(hold, 3), "a hold is of its cube's scheme");
  }

  [[nodiscard]] std::vector<int> stickers_of(LayerPieces pieces) const {
    std::vector<int> stickers;
    for (const int piece : pieces.ids()) {
      for (const int sticker : lesson_.stickers_of(pieces.kind, piece, hold_))
        stickers.push_back(sticker);
    }
    return stickers;
  }

  /// The name and the goal may both mention the last layer's color.
  void begin_stage(const Wording& name, const Wording& goal, LayerPieces pieces) {
    for (const int sticker : stickers_of(pieces)) {
      if (std::ranges::count(in_play_, sticker) == 0) in_play_.push_back(sticker);
    }
    lesson_.begin_stage({name, last_color_}, {goal, last_color_}, in_play_);
  }

  /// All but the piece that the action is for.
  [[nodiscard]] Instruction instruction_for(const Action& action, const AlgorithmSet& known) const {
    Instruction instruction;
    instruction.setup = rotation_to(hold_.rotated(Move::turn(Face::U, action.facing)));
    append(instruction.setup, action.setup);
    instruction.sequence_name = known.algorithms[action.algorithm].name;
    instruction.sequence = known.sequences[action.algorithm];
    instruction.why = known.algorithms[action.algorithm].why;
    return instruction;
  }

  Lesson lesson_;
  Message last_color_;        ///< That of the last layer.
  Hold hold_;                 ///< The one that this stage is planned in.
  std::vector<int> in_play_;  ///< The stickers of this stage and all before it, by identity.
};

}  // namespace

Solution solve_as_beginner(const Cube& cube) {
  static const Curriculum stages;
  BeginnerSolve solve(cube);
  solve.make_cross();
  solve.insert_pieces(stages.first_layer_corners);
  solve.turn_over();
  solve.insert_pieces(stages.middle_edges);
  solve.work_on_last_layer(stages.last_layer_cross);
  solve.work_on_last_layer(stages.orient_corners);
  solve.work_on_last_layer(stages.place_corners);
  solve.work_on_last_layer(stages.place_edges);
  return solve.take();
}

}  // namespace quarterturn
