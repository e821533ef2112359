#include "api/search_job.hpp"

#include "support/english.hpp"

namespace quarterturn::api {

void SearchJob::search(int budget) {
  for (const search::Answer& answer : search_.step(budget))
    add({search::cube_moves_of(answer.turns, size()), answer.length});
  if (search_.state() == search::Search::State::unreachable)
    give_up(fail(ErrorCode::unreachable, {messages::goal_unreachable}).error());
  status_.is_finished = search_.state() != search::Search::State::searching;
  status_.tables = search_.tables();
  set_depth(search_.length());
}

}  // namespace quarterturn::api
