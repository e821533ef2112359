#include "tables/threads.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <set>

#include "solve/fast_job.hpp"
#include "solve/scramble.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

TEST(Threads, DoEachTaskOnceBeforeTheyReturn) {
  for (const int count : {1, 2, 5}) {
    Threads threads(count);
    for (int tasks = 0; tasks < 40; ++tasks) {
      std::vector<int> calls(tasks);
      threads.for_each(tasks, [&](int task) { ++calls[task]; });
      EXPECT_EQ(calls, std::vector(tasks, 1));
    }
  }
}

TEST(Threads, WorkAtTheSameTime) {
  Threads threads(3);
  std::latch all_there(3);
  std::vector<std::thread::id> ids(3);
  threads.for_each(3, [&](int task) {
    all_there.arrive_and_wait();
    ids[task] = std::this_thread::get_id();
  });
  EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 3);
}

/// Of the last solution, once the search has tried all that there is.
std::size_t length_in_the_end(auto search, const Cube& cube) {
  std::size_t length = FastJob::any_length;
  while (!search.is_exhausted()) {
    const auto moves = search.step(5000);
    if (!moves) continue;
    EXPECT_TRUE(cube.apply(*moves).is_solved());
    EXPECT_LT(moves->size(), length);
    length = moves->size();
  }
  return length;
}

TEST(Threads, OfATwoPhaseSearchEndAsShortAsOne) {
  Tables tables;
  while (!tables.is_usable()) tables.build(Job::positions_per_step);
  Random random("starts");
  Threads threads(3);
  for (int round = 0; round < 12; ++round) {
    PieceCube position;
    for (int i = 0; i < 10; ++i) position = position * face_turn_effect(random.below(18));
    const TwoPhaseSearch alone(tables, position, all_turns, 20);
    const TwoPhaseSearch begun(tables, position, all_turns, 20);
    EXPECT_EQ(length_in_the_end(TwoPhaseTeam(begun, threads), position.to_cube()),
              length_in_the_end(alone, position.to_cube()));
  }
}

TEST(Threads, OfATwoPhaseSearchTakeEachStartOnce) {
  Tables tables;
  while (!tables.is_usable()) tables.build(Job::positions_per_step);
  Random random("once");
  const PieceCube position = random_position(random);
  const auto steps_with = [&](int count) {
    Threads threads(count);
    TwoPhaseTeam team({tables, position, all_turns, 10}, threads);
    int steps = 0;
    for (; !team.is_exhausted(); ++steps) EXPECT_FALSE(team.step(Job::positions_per_step));
    return steps;
  };
  const int alone = steps_with(1);
  EXPECT_GT(alone, 30);
  EXPECT_NEAR(3 * steps_with(3), alone, 4);
}

TEST(Threads, ImproveASolutionWhileTheTablesGrow) {
  Random random("improve");
  const PieceCube position = random_position(random);
  Tables tables;
  Threads threads(3);
  FastJob job(tables, position, all_turns, FastJob::any_length, &threads);
  job.set_deadline({[now = 0.0]() mutable { return ++now; }, no_timeout, 60});
  const auto& best = job.run().best;
  const Moves moves = certain(best, "it waits for one").moves();
  EXPECT_TRUE(position.to_cube().apply(moves).is_solved());
  EXPECT_LE(moves.size(), 20);
}

}  // namespace
}  // namespace quarterturn
