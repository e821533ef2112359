#pragma once

#include "solve/big/bond_beam.hpp"
#include "solve/big/finish.hpp"
#include "solve/big/parity_search.hpp"
#include "solve/job.hpp"

namespace quarterturn::big {

/// Solves a cube that is nearly done without taking it apart: one with a few wings exchanged, or
/// one that is few turns from solved. It looks for shorter answers for as long as it is stepped.
/// Any other cube it soon hands on.
class ShortcutJob : public Job {
 public:
  using LongWay = std::function<std::unique_ptr<Job>()>;

  /// `long_way` starts the job that takes over if there is no shortcut.
  ShortcutJob(Threads& threads, Tables& tables, Cube cube, LongWay long_way);

  void build_tables(int budget) override;
  void search(int budget) override;
  void hurry() override;

 private:
  static constexpr int positions_to_finish = 10'000'000;

  void search_parities(ParitySearch& parities, int budget);
  void step_finish(Finish& finish, int budget);
  void step_beam(int budget);
  void end_round();
  void keep_if_shorter(Moves moves);
  [[nodiscard]] int to_beat() const;

  Threads& threads_;
  Tables& tables_;
  Cube cube_;
  LongWay start_long_way_;
  std::unique_ptr<Job> long_way_;
  bool has_small_tables_ = false;
  bool is_hurried_ = false;
  std::optional<ParitySearch> parities_;
  std::optional<Finish> finish_;
  int finish_budget_ = positions_to_finish;  ///< Positions left for this round's 3×3×3s.
  std::optional<BondBeam> beam_;
  std::size_t beam_try_ = 0;
  std::uint32_t round_ = 0;
};

}  // namespace quarterturn::big
