#pragma once

#include <algorithm>
#include <functional>
#include <limits>

namespace quarterturn {

/// The time in milliseconds, from any beginning.
using Clock = std::function<double()>;

inline constexpr double no_timeout = std::numeric_limits<double>::infinity();

/// When a job must end. Only its own search counts as time: not the waits between its steps, and
/// not the tables that it cannot do without.
class Deadline {
 public:
  /// With no clock no time passes, so the job ends as soon as its result is good enough.
  Deadline() = default;
  /// After the first result that is good enough, the job goes on for `improve_ms`.
  Deadline(Clock clock, double timeout_ms, double improve_ms)
      : clock_(std::move(clock)),
        timeout_ms_(timeout_ms),
        improve_ms_(improve_ms),
        end_ms_(timeout_ms) {}
  /// For a job that another one steps, and ends.
  [[nodiscard]] static Deadline improving_forever() {
    Deadline deadline;
    deadline.improve_ms_ = no_timeout;
    return deadline;
  }

  /// Does one step of the search.
  void count(auto step) {
    const double start = clock_();
    step();
    elapsed_ms_ += clock_() - start;
  }
  void only_improve_from_now() { end_ms_ = std::min(end_ms_, elapsed_ms_ + improve_ms_); }

  [[nodiscard]] double timeout_ms() const { return timeout_ms_; }
  [[nodiscard]] double improve_ms() const { return improve_ms_; }
  [[nodiscard]] double elapsed_ms() const { return elapsed_ms_; }
  [[nodiscard]] double ms_left() const { return end_ms_ - elapsed_ms_; }
  [[nodiscard]] bool has_passed() const { return elapsed_ms_ >= end_ms_; }
  /// A job with nothing to show may look a little longer for any solution, unless it had no time.
  [[nodiscard]] bool has_grace() const {
    return timeout_ms_ > 0 && elapsed_ms_ < end_ms_ + grace_ms;
  }

 private:
  static constexpr double grace_ms = 1000;

  Clock clock_ = [] { return 0.0; };
  double timeout_ms_ = no_timeout;
  double improve_ms_ = 0;
  double end_ms_ = no_timeout;
  double elapsed_ms_ = 0;
};

}  // namespace quarterturn
