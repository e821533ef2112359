#include <algorithm>
#include <chrono>
#include <thread>

#include "api/engine.hpp"

namespace quarterturn::api {

double steady_milliseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

int usual_threads() {
  return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 16U));
}

}  // namespace quarterturn::api
