#include "pieces/repair.hpp"

#include <algorithm>
#include <tuple>

#include "cube/grid.hpp"
#include "pieces/diagnosis.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

constexpr std::size_t most_repairs = 6;

std::string spot_in_words(int size, int spot) {
  constexpr std::array rows{"top", "middle", "bottom"};
  constexpr std::array columns{"left", "middle", "right"};
  const int row = spot / size % size * 2 / (size - 1);
  const int column = spot % size * 2 / (size - 1);
  const std::string place =
      row == 1 && column == 1 ? "center" : concat({rows[row], " ", columns[column]});
  return concat({place, " sticker of the ", side_name(face_of(size, spot)), " face"});
}

/// Tries each kind of mistake in turn. A kind with few ways to make it comes first: that one of
/// them happens to fit is stronger evidence.
class Mender {
 public:
  explicit Mender(const Painting& painting)
      : given_(painting), trial_(painting), area_(painting.size * painting.size) {}

  std::vector<Repair> run() {
    if (given_.has_right_counts()) {
      try_turned_faces(1);
      try_exchanged_faces();
      try_exchanged_stickers();
      for (int count = 2; count <= 6 && found_.empty(); ++count) try_turned_faces(count);
    } else {
      try_miscolored_stickers();
    }
    std::vector<Repair> repairs;
    while (!found_.empty() && repairs.size() < most_repairs) {
      const auto best = std::ranges::min_element(found_, {}, &Candidate::rank);
      repairs.push_back(std::move(best->repair));
      found_.erase(best);
    }
    return repairs;
  }

 private:
  struct Candidate {
    /// Within a kind of mistake, a cube that is nearer to solved is the better guess.
    std::tuple<bool, int, int> rank;
    Repair repair;
  };

  /// Keeps the trial if it is a solvable cube, and starts the next one.
  void judge(auto describe) {
    const auto is_known = [&](const Candidate& known) {
      return known.repair.paints == trial_.paints;
    };
    if (is_solvable(trial_) && std::ranges::none_of(found_, is_known)) {
      int changes = 0;
      for (int spot = 1; spot < 6 * area_; ++spot)
        changes += trial_.paints[spot] != trial_.paints[spot - 1] ? 1 : 0;
      const bool is_unusual =
          !Hold().rotation_to(certain(trial_.infer_hold(), "a solvable cube has a hold"), 3);
      found_.push_back({{is_unusual, kind_, changes}, {describe(), trial_.paints}});
    }
    trial_.paints = given_.paints;
  }

  void try_miscolored_stickers() {
    for (int spot = 0; spot < 6 * area_; ++spot) {
      for (int paint = 0; paint < Painting::colors; ++paint) {
        trial_.paints[spot] = paint;
        judge([&] {
          return concat({"The ", spot_in_words(given_.size, spot), " is ", given_.names[paint],
                         ", not ", given_.names[given_.paints[spot]], "."});
        });
      }
    }
  }

  void try_exchanged_stickers() {
    ++kind_;
    for (int b = 1; b < 6 * area_; ++b) {
      for (int a = 0; a < b; ++a) {
        std::swap(trial_.paints[a], trial_.paints[b]);
        judge([&] {
          return concat({"The ", spot_in_words(given_.size, a), " and the ",
                         spot_in_words(given_.size, b), " are exchanged."});
        });
      }
    }
  }

  void try_exchanged_faces() {
    ++kind_;
    for (int b = 1; b < 6; ++b) {
      for (int a = 0; a < b; ++a) {
        std::ranges::swap_ranges(face_paints(a), face_paints(b));
        judge([&] {
          return concat({"The ", side_name(all_faces[a]), " and ", side_name(all_faces[b]),
                         " faces are exchanged."});
        });
      }
    }
  }

  void try_turned_faces(int count) {
    ++kind_;
    for (int code = 0; code < 1 << 12; ++code) {
      const auto quarters = [code](Face face) { return code >> 2 * index(face) & 3; };
      if (6 - std::ranges::count(all_faces, 0, quarters) != count) continue;
      for (const Face face : all_faces) {
        const auto paints = face_paints(index(face));
        for (int i = 0; i < quarters(face); ++i) {
          std::ranges::copy(Grid(given_.size, {paints.begin(), paints.end()}).right().cells(),
                            paints.begin());
        }
      }
      judge([&] {
        constexpr std::array ways{"", "a quarter turn counterclockwise", "upside down",
                                  "a quarter turn clockwise"};
        std::string message;
        for (const Face face : all_faces) {
          if (quarters(face) != 0)
            append_item(message, " ",
                        {"The ", side_name(face), " face was entered ", ways[quarters(face)], "."});
        }
        return message;
      });
    }
  }

  std::span<int> face_paints(int face) {
    return std::span(trial_.paints).subspan(face * area_, area_);
  }

  const Painting& given_;
  Painting trial_;
  int area_;
  int kind_ = 0;
  std::vector<Candidate> found_;
};

}  // namespace

std::vector<Repair> find_repairs(const Painting& painting) { return Mender(painting).run(); }

}  // namespace quarterturn
