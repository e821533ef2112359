#include "solve/teaching/speed/telling.hpp"

#include <algorithm>

#include "solve/teaching/layer_plan.hpp"
#include "solve/teaching/speed/learned_steps.hpp"

namespace quarterturn {
namespace {

Message with_colors(const Wording& wording, const Hold& frame, Face end = Face::F) {
  const auto color = [&](Face side) { return in_words(frame.color(side)); };
  return {wording, color(Face::D), color(Face::L), color(Face::R), color(Face::U), color(end)};
}

Instruction tell_searched(const SearchedStep& searched, const PlannedStep& step) {
  const bool is_in_front =
      std::ranges::any_of(step.homes, [](int home) { return face_of(3, home) == Face::F; });
  const auto said = [&](const Wording& wording) {
    return with_colors(wording, step.frame, is_in_front ? Face::F : Face::B);
  };
  Instruction told;
  told.piece = said(searched.piece);
  told.why = said(searched.why);
  told.recognition = {searched.look.id, said(searched.look), said(searched.hold), {}};
  return told;
}

Instruction tell_step(const Lesson& lesson, const PlannedStep& step) {
  const StepRule& rule = *step.rule;
  Instruction told =
      rule.searched != nullptr
          ? tell_searched(*rule.searched, step)
          : rule.learned->tell(step, position_of(lesson.cube().apply(step.setup), step.frame));
  told.setup = step.setup;
  told.sequence = step.sequence;
  told.stickers = lesson.stickers_from(step.homes, step.frame);
  if (told.recognition) told.recognition->spots = told.stickers;
  if (step.known_case != nullptr) told.notation = told.sequence_name = step.known_case->named->name;
  return told;
}

void begin_stage(Lesson& lesson, const StageRule& stage, const Hold& frame) {
  std::vector<int> homes = search::spots_of_pieces(stage.solved);
  for (int spot = 0; stage.has_top_whole && face_of(3, spot) == Face::U; ++spot) {
    if (std::ranges::count(homes, spot) == 0) homes.push_back(spot);
  }
  lesson.begin_stage(with_colors(stage.name, frame), with_colors(stage.goal, frame),
                     lesson.stickers_from(homes, frame));
}

}  // namespace

std::vector<int> spots_of_homes(const Permutation& homes, std::span<const int> wanted) {
  const Permutation places = homes.inverse();
  std::vector<int> spots;
  for (const int home : wanted) spots.push_back(places.source(home));
  return spots;
}

Solution tell_line(const Cube& cube, const SpeedMethod& method, const Line& line) {
  std::vector<const PlannedStep*> steps;  // the last first
  for (const PlannedStep* step = line.last.get(); step != nullptr; step = step->previous.get())
    steps.push_back(step);

  Lesson lesson(cube);
  const StageRule* stage = nullptr;
  for (const StepRule& rule : method.rules) {
    if (rule.stage != stage) begin_stage(lesson, *rule.stage, line.frame);
    stage = rule.stage;
    for (; !steps.empty() && steps.back()->rule == &rule; steps.pop_back())
      lesson.add(tell_step(lesson, *steps.back()));
  }
  return lesson.take();
}

}  // namespace quarterturn
