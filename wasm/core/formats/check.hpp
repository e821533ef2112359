#pragma once

#include "formats/state_text.hpp"
#include "pieces/repair.hpp"

namespace quarterturn {

struct Verdict {
  std::optional<bool> solvable;  ///< Always has a value; optional for programs that test for one.
  std::vector<Problem> problems;
};

/// What, if anything, keeps a text from being a solvable cube.
[[nodiscard]] Verdict check(std::string_view text, std::optional<Format> format = {});
[[nodiscard]] Verdict check(const Painting& painting);

struct RepairedState {
  std::string message;  ///< In English.
  std::string state;    ///< In the symbols and format of the input.
  RepairCode code = RepairCode::miscolored_sticker;
  Message source;  ///< The message, as an id with arguments.
};

/// For a cube that cannot be solved, what was probably meant, the likeliest first.
[[nodiscard]] std::vector<RepairedState> repairs_of(std::string_view text,
                                                    std::optional<Format> format = {});

}  // namespace quarterturn
