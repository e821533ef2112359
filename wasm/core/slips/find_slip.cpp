#include "slips/find_slip.hpp"

#include <algorithm>
#include <string>

#include "cube/turning.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

/// A story that fits, and one way in which its cube may have been held for the first face.
struct Fit {
  Story story;
  std::string as_held;      ///< The cube's color letters.
  std::string in_any_hold;  ///< The least of them in all 24 holds.
};

bool shows(const Cube& cube, const Permutation& rotation, const ShownFace& face) {
  int spot = index(face.side) * cube.size() * cube.size();
  return std::ranges::all_of(
      face.colors, [&](Color color) { return cube.color(rotation.source(spot++)) == color; });
}

std::string letters_of(const Cube& cube, const Permutation& rotation) {
  std::string letters;
  for (const int source : rotation.sources()) letters += letter(cube.color(source));
  return letters;
}

/// Whether the later faces are the sides that they are said to be, or any faces, any way up.
enum class Placing : std::uint8_t { as_said, anyhow };

std::vector<Fit> fits_of(const Walk& walk, std::span<const ShownFace> faces, Placing placing) {
  const std::vector<Permutation> rotations = all_rotations(walk.start.size());
  std::vector<Fit> fits;
  for_each_story(walk, [&](const Story& story, const Cube& cube) {
    const auto is_somewhere = [&](const ShownFace& face) {
      return std::ranges::any_of(rotations,
                                 [&](const Permutation& any) { return shows(cube, any, face); });
    };
    std::string least;
    for (const Permutation& rotation : rotations) {
      const auto is_there = [&](const ShownFace& face) {
        return placing == Placing::as_said ? shows(cube, rotation, face) : is_somewhere(face);
      };
      if (!shows(cube, rotation, faces.front()) || !std::ranges::all_of(faces.subspan(1), is_there))
        continue;
      if (least.empty()) {
        least = letters_of(cube, rotation);
        for (const Permutation& other : rotations) least = std::min(least, letters_of(cube, other));
      }
      fits.push_back({story, letters_of(cube, rotation), least});
    }
  });
  return fits;
}

/// How many of the fits would still have a rival after `side` is shown.
int left_in_doubt(std::span<const Fit> fits, Face side) {
  const auto face_of = [&](const Fit& fit) {
    const std::size_t area = fit.as_held.size() / all_faces.size();
    return std::string_view(fit.as_held).substr(index(side) * area, area);
  };
  return static_cast<int>(std::ranges::count_if(fits, [&](const Fit& fit) {
    return std::ranges::any_of(fits, [&](const Fit& other) {
      return face_of(other) == face_of(fit) && other.in_any_hold != fit.in_any_hold;
    });
  }));
}

std::optional<Face> most_telling_side(std::span<const Fit> fits, std::span<const ShownFace> faces) {
  constexpr std::array easiest_first{Face::R, Face::U, Face::L, Face::D, Face::B};
  std::optional<Face> best;
  int least_doubt = 0;
  for (const Face side : easiest_first) {
    if (std::ranges::find(faces, side, &ShownFace::side) != faces.end()) continue;
    const int doubt = left_in_doubt(fits, side);
    if (best && doubt >= least_doubt) continue;
    best = side;
    least_doubt = doubt;
  }
  return best;
}

int count_cubes(std::span<const Fit> fits) {
  int count = 0;
  for (auto fit = fits.begin(); fit != fits.end(); ++fit)
    count += std::ranges::find(fits, fit->in_any_hold, &Fit::in_any_hold) == fit ? 1 : 0;
  return count;
}

/// One story for each kind and step, the likelier kinds first. Where no slip is needed, none is
/// told.
std::vector<Story> stories_of(std::span<const Fit> fits) {
  std::vector<Story> stories;
  for (const Fit& fit : fits) {
    if (!fit.story.slip) return {fit.story};
    const SlipKind kind = fit.story.slip->kind;
    const auto is_less_likely = [&](const Story& told) {
      return told.slip && told.slip->kind > kind;
    };
    const auto is_told = [&](const Story& told) {
      return told.slip && told.slip->kind == kind && told.step == fit.story.step;
    };
    if (std::ranges::none_of(stories, is_told))
      stories.insert(std::ranges::find_if(stories, is_less_likely), fit.story);
  }
  return stories;
}

}  // namespace

SlipFinding find_slip(const Walk& walk, std::span<const ShownFace> faces) {
  const int size = walk.start.size();
  const auto is_whole = [&](const ShownFace& face) {
    return std::ssize(face.colors) == size * size;
  };
  if (faces.empty() || !std::ranges::all_of(faces, is_whole))
    invariant_broken("a slip is sought from whole faces");
  if (walk.made < 0 || walk.made > std::ssize(walk.moves))
    invariant_broken("the steps that are made are among a walk's moves");

  std::vector<Fit> fits = fits_of(walk, faces, Placing::as_said);
  // Someone may well show another second face than was asked for. Four stickers, though, are
  // somewhere on too many cubes for that to mean anything on a 2×2×2.
  if (fits.empty() && faces.size() == 2 && size > 2) fits = fits_of(walk, faces, Placing::anyhow);
  const int cube_count = count_cubes(fits);
  return {cube_count, cube_count == 1 ? stories_of(fits) : std::vector<Story>(),
          most_telling_side(fits, faces)};
}

}  // namespace quarterturn
