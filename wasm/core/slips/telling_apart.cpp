#include "slips/telling_apart.hpp"

#include <algorithm>
#include <limits>

#include "cube/geometry.hpp"
#include "cube/grid.hpp"
#include "cube/turning.hpp"
#include "support/invariant.hpp"
#include "support/limits.hpp"

namespace quarterturn {
namespace {

/// Of sides that tell as much, the earlier is the easier to look at.
constexpr std::array front_first{Face::F, Face::R, Face::B, Face::L, Face::U, Face::D};
constexpr std::array front_last{Face::R, Face::B, Face::L, Face::U, Face::D, Face::F};

int size_of_letters(std::string_view letters) {
  for (int size = limits::min_size; size <= limits::max_size; ++size) {
    if (std::ssize(letters) == sticker_count(size)) return size;
  }
  invariant_broken("a candidate has a letter for each sticker");
}

std::string_view face_at(std::string_view letters, Face side) {
  const std::size_t area = letters.size() / all_faces.size();
  return letters.substr(index(side) * area, area);
}

std::string mirror_image(std::string_view face, int size) {
  const Grid image = Grid(size, {face.begin(), face.end()}).mirrored();
  return {image.cells().begin(), image.cells().end()};
}

std::vector<HeldCandidate> in_every_hold(int candidate, std::string_view letters) {
  std::vector<HeldCandidate> holds;
  for (const Permutation& rotation : all_rotations(size_of_letters(letters))) {
    holds.push_back({candidate, {}});
    for (const int source : rotation.sources()) holds.back().letters += letters[source];
  }
  return holds;
}

int differences_in_front(std::string_view face, const HeldCandidate& held) {
  const std::string_view front = face_at(held.letters, Face::F);
  int differences = 0;
  for (std::size_t cell = 0; cell < face.size(); ++cell)
    differences += face[cell] == front[cell] ? 0 : 1;
  return differences;
}

int fewest_differences(std::string_view face, std::span<const HeldCandidate> holds) {
  int fewest = std::numeric_limits<int>::max();
  for (const HeldCandidate& held : holds)
    fewest = std::min(fewest, differences_in_front(face, held));
  return fewest;
}

int count_candidates(std::span<const HeldCandidate> holds) {
  int count = 0;
  for (auto held = holds.begin(); held != holds.end(); ++held)
    count += std::ranges::find(holds, held->candidate, &HeldCandidate::candidate) == held ? 1 : 0;
  return count;
}

std::vector<FaceMatch> matches_at(Face side, std::span<const HeldCandidate> holds) {
  std::vector<FaceMatch> matches;
  for (const HeldCandidate& held : holds) {
    const std::string face(face_at(held.letters, side));
    const auto same = std::ranges::find(matches, face, &FaceMatch::face);
    if (same == matches.end()) matches.push_back({face, {held}});
    else same->holds.push_back(held);
  }
  return matches;
}

}  // namespace

std::optional<std::string> face_to_tell_mirror(std::string_view letters) {
  const std::vector<HeldCandidate> holds = in_every_hold(0, letters);
  const auto contrast = [&](Face side) {
    return fewest_differences(mirror_image(face_at(letters, side), size_of_letters(letters)),
                              holds);
  };
  const Face best = *std::ranges::max_element(front_first, {}, contrast);
  if (contrast(best) == 0) return std::nullopt;
  return std::string(face_at(letters, best));
}

FaceMatch first_face(std::span<const std::string> candidates) {
  if (candidates.empty()) return {};
  std::vector<FaceMatch> choices;
  choices.reserve(front_first.size());
  for (const Face side : front_first)
    choices.push_back({std::string(face_at(candidates.front(), side)), {}});
  for (int candidate = 0; candidate < std::ssize(candidates); ++candidate) {
    const std::vector<HeldCandidate> holds = in_every_hold(candidate, candidates[candidate]);
    for (FaceMatch& choice : choices) {
      // Candidates may differ in an unclear sticker, and none must drop out for that.
      const int fewest = fewest_differences(choice.face, holds);
      for (const HeldCandidate& held : holds) {
        if (differences_in_front(choice.face, held) == fewest) choice.holds.push_back(held);
      }
    }
  }
  return *std::ranges::min_element(choices, {},
                                   [](const FaceMatch& choice) { return choice.holds.size(); });
}

std::optional<SideQuestion> next_question(std::span<const HeldCandidate> holds) {
  if (count_candidates(holds) < 2) return std::nullopt;
  std::optional<SideQuestion> best;
  int fewest_left = std::numeric_limits<int>::max();
  for (const Face side : front_last) {
    std::vector<FaceMatch> answers = matches_at(side, holds);
    int left_at_worst = 0;
    for (const FaceMatch& answer : answers)
      left_at_worst = std::max(left_at_worst, count_candidates(answer.holds));
    if (answers.size() < 2 || left_at_worst >= fewest_left) continue;
    best = SideQuestion{side, std::move(answers)};
    fewest_left = left_at_worst;
  }
  return best;
}

}  // namespace quarterturn
