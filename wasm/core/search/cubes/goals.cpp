#include "search/cubes/goals.hpp"

#include <algorithm>

#include "cases/milestones.hpp"
#include "cube/turning.hpp"
#include "puzzle/cube.hpp"
#include "search/cubes/named_goals.hpp"
#include "support/english.hpp"
#include "support/invariant.hpp"
#include "support/text_cursor.hpp"

namespace quarterturn::search {
namespace {

/// The stickers' identities, if the colors of `hold` belong on their sides.
Permutation stickers_relative_to(const Cube& cube, const Hold& hold) {
  std::vector<Color> colors = cube.colors();
  for (Color& color : colors) color = Hold().color(hold.side(color));
  return Cube::showing(cube.size(), colors, Hold()).stickers();
}

/// The colors that the sides are to have. A second block takes them from a first one that stands at
/// the bottom left, wherever the middle layer's centers have got to.
Hold frame_for(const NamedGoal& named, const Cube& cube) {
  return named.name == "second-block" ? frame_of_first_block(cube).value_or(cube.hold())
                                      : cube.hold();
}

std::vector<Target> solved_in_any_hold(const Cube& cube) {
  const Goal goal = solved_goal(cube_puzzle(cube.size()));
  std::vector<Target> targets;
  for (const Hold& hold : cube.hold().all_holds())
    targets.push_back({goal, stickers_relative_to(cube, hold), {}});
  return targets;
}

Result<std::vector<Target>> target_of_state(const Cube& cube, const StateText& state) {
  if (state.painting.size != cube.size())
    return fail(ErrorCode::bad_argument,
                {messages::goal_of_other_size, state.painting.size, cube.size()});
  WantedFaces wanted(sticker_count(cube.size()));
  for (int spot = 0; spot < std::ssize(wanted); ++spot) {
    const int paint = state.painting.paints[spot];
    if (paint == blank_paint) continue;
    if (paint > blank_paint)
      return fail(ErrorCode::bad_argument, {messages::stray_in_goal, quoted(state.symbols[paint])},
                  state.spans[spot]);
    wanted[spot] = state.alphabet == Alphabet::colors
                       ? index(cube.hold().side(static_cast<Color>(paint)))
                       : paint;
  }
  const Goal goal{{demands_to_show(cube_puzzle(cube.size()), wanted)}};
  return std::vector<Target>{{goal, stickers_relative_to(cube, cube.hold()), {}}};
}

/// Nothing stands for any.
using Choice = std::optional<Face>;

Result<Choice> axis_chosen(std::string_view text) {
  const std::string name = folded(text);
  if (name == "any") return std::nullopt;
  if (name.empty() || name == "fb" || name == "bf") return Face::F;
  if (name == "rl" || name == "lr") return Face::R;
  if (name == "ud" || name == "du") return Face::U;
  return fail(ErrorCode::bad_argument, {messages::unknown_axis, quoted(text)});
}

/// The side of the cube, as it is held, that a view shows at `side`.
Face seen_at(const Hold& view, Face side) { return Hold().side(view.color(side)); }

/// As `Target::view`, from the Western hold rotated as the cube is.
std::vector<int> axes_in(const Hold& view) {
  std::vector<int> axes;
  if (view == Hold()) return axes;
  for (const Face face : all_faces) axes.push_back(index(view.side(Hold().color(face))));
  return axes;
}

/// What tells one place of a goal from another: its solved spots, and its axis if it has one.
std::vector<bool> footprint_of(const NamedGoal& named, std::span<const int> solved_spots,
                               const Permutation& rotation, const Hold& view) {
  std::vector<bool> footprint(rotation.degree());
  for (const int spot : solved_spots) footprint[rotation.source(spot)] = true;
  for (const Face axis : {Face::U, Face::R, Face::F}) {
    footprint.push_back(named.extra == NamedGoal::Extra::oriented_edges &&
                        axis_of(seen_at(view, Face::F)) == axis);
    footprint.push_back(named.extra == NamedGoal::Extra::domino &&
                        axis_of(seen_at(view, Face::D)) == axis);
  }
  return footprint;
}

Result<std::vector<Target>> targets_of_name(const Cube& cube, const NamedGoal& named,
                                            const GoalRequest& request) {
  if (cube.size() != 3)
    return fail(ErrorCode::unsupported, {messages::goal_needs_three, quoted(named.name)});
  const bool has_axis = named.extra == NamedGoal::Extra::oriented_edges;
  const bool has_side = !named.solved.empty() || !has_axis;
  const auto side = side_chosen(frame_for(named, cube), request.side);
  if (!side) return pass_on(side);
  const auto axis = axis_chosen(!has_side && !*side && request.axis.empty() ? "any" : request.axis);
  if (!axis) return pass_on(axis);

  const std::vector<int> solved_spots = spots_of_pieces(named.solved);
  std::vector<Target> targets;
  std::vector<std::vector<bool>> footprints;
  for (const Hold& view : Hold().all_holds()) {
    if (has_side && *side && seen_at(view, Face::D) != *side) continue;
    if (has_axis && *axis && axis_of(seen_at(view, Face::F)) != *axis) continue;
    const Moves turns = certain(Hold().rotation_to(view, 3), "a scheme's holds can be reached");
    const Permutation rotation = effect_of(turns, 3);
    std::vector<bool> footprint = footprint_of(named, solved_spots, rotation, view);
    if (std::ranges::count(footprints, footprint) != 0) continue;
    footprints.push_back(std::move(footprint));

    const Cube rotated = cube.apply(rotation);
    Permutation start = stickers_relative_to(rotated, frame_for(named, rotated));
    if (auto goal = goal_of(named, start))
      targets.push_back({std::move(*goal), std::move(start), axes_in(view)});
    if (*side && !has_axis && !named.counts_all_round) break;
  }
  if (footprints.empty())
    return fail(ErrorCode::bad_argument, {messages::side_on_axis, quoted(named.name)});
  if (targets.empty()) return fail(ErrorCode::unreachable, {messages::no_pair_left});
  return targets;
}

Message all_goal_names() {
  std::vector<Message> names{Message("solved")};
  for (const NamedGoal& named : named_goals()) names.emplace_back(std::string(named.name));
  return one_of(names);
}

}  // namespace

Result<std::optional<Face>> side_chosen(const Hold& hold, std::string_view text) {
  if (text.empty()) return Face::D;
  if (folded(text) == "any") return std::nullopt;
  if (const auto side = parse_side(text)) return *side;
  if (const auto color = parse_color(text, ErrorCode::bad_argument)) return hold.side(*color);
  return fail(ErrorCode::bad_argument, {messages::unknown_goal_side, quoted(text)});
}

Result<std::vector<Target>> targets_for(const Cube& cube, const GoalRequest& request) {
  if (const auto length = check_text_length(request.goal); !length) return pass_on(length);
  const std::string name = folded(request.goal);
  if (name == "solved") return solved_in_any_hold(cube);
  for (const NamedGoal& named : named_goals()) {
    if (folded(named.name) == name) return targets_of_name(cube, named, request);
  }
  if (name.size() < sticker_count(limits::min_size) / 2 + 4 && !name.contains('?'))
    return fail(ErrorCode::bad_argument,
                {messages::unknown_goal, quoted(request.goal), all_goal_names()});
  const auto state = read_pattern(request.goal, cube.size(), request.alphabet);
  if (!state)
    return fail(ErrorCode::bad_argument, {messages::goal_is_no_state, state.error().source},
                state.error().span);
  return target_of_state(cube, *state);
}

}  // namespace quarterturn::search
