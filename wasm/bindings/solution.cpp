#include "solution.hpp"

#include "notation/algebra.hpp"
#include "notation/printer.hpp"

namespace quarterturn::wire {
namespace {

using emscripten::val;

val recognition_value(const Recognition& recognition) {
  val value = val::object();
  value.set("id", std::string(recognition.id));
  value.set("look", recognition.look.english());
  value.set("hold", recognition.hold.english());
  value.set("stickers", recognition.spots);
  return value;
}

val step_value(const Step& step, int size) {
  val value = val::object();
  value.set("piece", step.piece);
  value.set("sequence", step.sequence);
  value.set("sequenceId", std::string(step.sequence_name.id()));
  value.set("sequenceName", step.sequence_name.english());
  value.set("recognition", step.recognition ? recognition_value(*step.recognition) : val::null());
  value.set("setup", print(std::span(step.moves).first(step.setup_length), size));
  value.set("alg", print(step.moves, size));
  value.set("why", step.why);
  value.set("stickers", step.spots);
  return value;
}

val stage_value(const Stage& stage, int size) {
  const val steps = val::array();
  for (const Step& step : stage.steps) steps.call<void>("push", step_value(step, size));
  val value = val::object();
  value.set("id", std::string(stage.id));
  value.set("name", stage.name);
  value.set("alg", print(stage.moves, size));
  value.set("goal", stage.goal);
  value.set("stickers", stage.spots);
  value.set("steps", steps);
  return value;
}

}  // namespace

SolutionValue to_value(const Solution& solution) {
  const Moves moves = solution.moves();
  const val stages = val::array();
  for (const Stage& stage : solution.stages)
    stages.call<void>("push", stage_value(stage, solution.size));
  val value = val::object();
  value.set("alg", print(moves, solution.size));
  value.set("length", static_cast<int>(count_moves(sequence_of(moves, solution.size)).stm));
  value.set("optimal", solution.is_optimal);
  value.set("stages", stages);
  return SolutionValue(value);
}

EMSCRIPTEN_BINDINGS(solution) {
  emscripten::register_type<SolutionValue>("import('../types.ts').Solution");
}

}  // namespace quarterturn::wire
