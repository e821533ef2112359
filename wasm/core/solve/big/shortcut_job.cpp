#include "solve/big/shortcut_job.hpp"

#include <algorithm>

#include "notation/algebra.hpp"

namespace quarterturn::big {
namespace {

/// Most random cubes lie above this share of all disorder, and hardly any within eight turns.
constexpr double hopeless_disorder = 0.935;

struct BeamTry {
  int width;
  /// The disorder that it must get down to, for the next to be worth its time. From a random cube
  /// few do, so that costs next to nothing.
  double promising;
};
/// The widest takes 25 MB, and about a second.
constexpr std::array<BeamTry, 4> beam_tries{{{64, 0.63}, {512, 0.5}, {4096, 0.36}, {32'768, 0}}};

/// Beyond this, a reduction would do about as well.
int longest_shortcut(int size) { return size == 4 ? 40 : 64; }

}  // namespace

ShortcutJob::ShortcutJob(Threads& threads, Tables& tables, Cube cube, LongWay long_way)
    : threads_(threads),
      tables_(tables),
      cube_(std::move(cube)),
      start_long_way_(std::move(long_way)) {
  const Bonds bonds(cube_.size());
  if (const auto centered = with_centers_home(cube_)) parities_.emplace(tables, *centered);
  else if (bonds.disorder_of(look_of(cube_)).total > hopeless_disorder * bonds.most()) end_round();
}

void ShortcutJob::build_tables(int budget) {
  if (long_way_) {
    long_way_->build_tables(budget);
    status_ = long_way_->status();
  } else if (parities_ && !has_small_tables_) {
    has_small_tables_ = tables_.build(budget);
  }
}

void ShortcutJob::search(int budget) {
  if (long_way_) {
    long_way_->search(budget);
    status_ = long_way_->status();
  } else if (parities_) {
    if (has_small_tables_) search_parities(*parities_, budget);
  } else if (finish_ && finish_budget_ > 0) {
    step_finish(*finish_, budget);
  } else {
    step_beam(budget);
  }
}

void ShortcutJob::hurry() {
  is_hurried_ = true;
  if (long_way_) long_way_->hurry();
}

void ShortcutJob::search_parities(ParitySearch& parities, int budget) {
  if (!parities.step(budget)) return;
  finish_.emplace(threads_, tables_, cube_, parities.partials(), to_beat());
  parities_.reset();
}

void ShortcutJob::step_finish(Finish& finish, int budget) {
  if (const auto solved = finish.step(budget))
    keep_if_shorter(plainly(simplify(solved->moves, cube_.size())));
  finish_budget_ -= budget;
  if (finish.is_exhausted()) finish_.reset();
}

void ShortcutJob::step_beam(int budget) {
  const auto [width, promising] = beam_tries[beam_try_];
  BondBeam& beam = beam_ ? *beam_ : beam_.emplace(threads_, cube_, width, to_beat(), round_);
  if (!beam.step(budget)) return;
  if (auto moves = beam.solution()) keep_if_shorter(std::move(*moves));
  const bool is_promising = beam.least_disorder() <= promising;
  beam_.reset();
  // The widest is too dear in a hurry, and for a first answer that it would merely shorten.
  const bool spares_widest = is_hurried_ || (status_.best && round_ == 0);
  if (is_promising && beam_try_ + (spares_widest ? 2 : 1) < beam_tries.size()) ++beam_try_;
  else end_round();
}

void ShortcutJob::end_round() {
  if (!status_.best) {
    finish_.reset();
    long_way_ = start_long_way_();
    if (is_hurried_) long_way_->hurry();
    return;
  }
  status_.is_good_enough = true;
  finish_budget_ = positions_to_finish;
  ++round_;
}

void ShortcutJob::keep_if_shorter(Moves moves) {
  if (std::ssize(moves) < to_beat())
    status_.best = Solution::plain(cube_.size(), std::move(moves), false);
}

int ShortcutJob::to_beat() const {
  return status_.best ? status_.best->move_count() : longest_shortcut(cube_.size()) + 1;
}

}  // namespace quarterturn::big
