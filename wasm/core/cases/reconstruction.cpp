#include "cases/reconstruction.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "cases/case_book.hpp"
#include "cases/milestones.hpp"
#include "cube/turning.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

/// The solve as seen with one choice of colors to build on.
struct Attempt {
  std::vector<int> ends;    ///< When each milestone was first reached.
  std::vector<Cube> cubes;  ///< The cube then, held for the method.

  void note(int milestone, int made, const Cube& held) {
    while (std::ssize(ends) < milestone) {
      ends.push_back(made);
      cubes.push_back(held);
    }
  }
  /// Every color is solved in the end, but the solver's own gets through its stages first.
  [[nodiscard]] std::pair<int, int> rank() const {
    return {-static_cast<int>(ends.size()), std::reduce(ends.begin(), ends.end())};
  }
  [[nodiscard]] int end_of(auto milestone) const {
    const auto number = static_cast<std::size_t>(milestone);
    return number <= ends.size() ? ends[number - 1] : std::numeric_limits<int>::max();
  }
};

struct BestAttempts {
  Attempt cfop;
  Attempt roux;
};

BestAttempts follow(Cube cube, std::span<const Move> moves) {
  const std::vector<Permutation> rotations = all_rotations(3);
  std::vector<Attempt> by_cross(6);
  std::vector<Attempt> by_block(6 * 6UL);
  for (int made = 0; made <= std::ssize(moves); ++made) {
    if (made > 0) cube = cube.apply(moves.subspan(made - 1, 1));
    for (const Permutation& rotation : rotations) {
      const Cube held = cube.apply(rotation);
      by_cross[index(held.hold().color(Face::D))].note(static_cast<int>(cfop_milestone(held)), made,
                                                       held);
      if (const auto frame = frame_of_first_block(held))
        by_block[6 * index(frame->color(Face::L)) + index(frame->color(Face::D))].note(
            static_cast<int>(roux_milestone(held)), made, held);
    }
  }
  return {std::ranges::min(by_cross, {}, &Attempt::rank),
          std::ranges::min(by_block, {}, &Attempt::rank)};
}

const NamedCase* case_among(const CaseBook& book, const Cube& cube, const Hold& frame) {
  const auto matches = book.matches(Cube::showing(3, cube.colors(), frame).stickers());
  return matches.empty() ? nullptr : matches.front().entry->named;
}

std::vector<ReconstructedStage> cfop_stages(const Attempt& attempt) {
  static const CaseBook oll(oll_cases(), CaseBook::SideColors::as_named);
  static const CaseBook pll(pll_cases(), CaseBook::SideColors::in_any_turn);
  std::vector<ReconstructedStage> stages;
  for (std::size_t number = 0; number < attempt.ends.size(); ++number) {
    const Cube& after = attempt.cubes[number];
    ReconstructedStage stage{"f2l", attempt.ends[number], {}};
    const auto reached = static_cast<CfopMilestone>(number + 1);
    if (reached == CfopMilestone::cross) {
      stage.id = "cross";
      stage.colors = {after.hold().color(Face::D)};
    } else if (reached <= CfopMilestone::f2l) {
      for (const auto& pair : pairs_in(after)) {
        const auto is_told = [&](const ReconstructedStage& told) {
          return std::ranges::is_permutation(told.colors, pair);
        };
        if (std::ranges::none_of(stages, is_told)) stage.colors = {pair[0], pair[1]};
      }
    } else {
      const Cube& before = attempt.cubes[number - 1];
      stage.id = reached == CfopMilestone::oll ? "oll" : "pll";
      stage.known_case =
          case_among(reached == CfopMilestone::oll ? oll : pll, before, before.hold());
    }
    stages.push_back(std::move(stage));
  }
  return stages;
}

std::vector<ReconstructedStage> roux_stages(const Attempt& attempt) {
  static const CaseBook cmll(cmll_cases(), CaseBook::SideColors::in_any_turn);
  const Hold frame = certain(frame_of_first_block(attempt.cubes.front()), "it has a first block");
  const Color bottom = frame.color(Face::D);
  std::vector<ReconstructedStage> stages{{"first-block", 0, {frame.color(Face::L), bottom}},
                                         {"second-block", 0, {frame.color(Face::R), bottom}},
                                         {"cmll", 0, {}},
                                         {"last-six-edges", 0, {}}};
  if (attempt.cubes.size() > 1) stages[2].known_case = case_among(cmll, attempt.cubes[1], frame);
  stages.resize(attempt.ends.size());
  for (std::size_t number = 0; number < stages.size(); ++number)
    stages[number].end = attempt.ends[number];
  return stages;
}

}  // namespace

std::vector<ReconstructedStage> reconstruct(const Cube& start, std::span<const Move> moves) {
  constexpr int most_moves = 1000;
  if (start.size() != 3 || start.is_solved() || std::ssize(moves) > most_moves) return {};
  const auto [cfop, roux] = follow(start, moves);
  // Each method passes the other's milestones too, but late. Only in Roux are both blocks done
  // before the edges between them.
  const bool is_roux =
      roux.end_of(RouxMilestone::first_block) < cfop.end_of(CfopMilestone::cross) &&
      (roux.ends.size() == 1 ||
       roux.end_of(RouxMilestone::second_block) < cfop.end_of(CfopMilestone::f2l));
  const Attempt& attempt = is_roux ? roux : cfop;
  if (attempt.ends.empty()) return {};
  // A computer's solution passes them all in its last few moves.
  constexpr int few = 6;
  const bool is_solved = attempt.cubes.back().is_solved();
  if (is_solved && attempt.ends.front() > 2 * few &&
      attempt.ends.back() - attempt.ends.front() <= few)
    return {};
  return is_roux ? roux_stages(roux) : cfop_stages(cfop);
}

}  // namespace quarterturn
