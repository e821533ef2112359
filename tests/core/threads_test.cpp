#include "tables/threads.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <set>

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

}  // namespace
}  // namespace quarterturn
