#pragma once

#include <span>
#include <string>
#include <string_view>

/// Where the states in a stream of lines end. Most take one line, but a net or a cs2030 picture
/// takes several.
namespace quarterturn {

/// How many of the lines the first state takes; 0 while that depends on lines yet to come.
[[nodiscard]] int lines_of_first_state(std::span<const std::string> lines, bool may_continue);

/// As drawn around the faces of a net. Such a line belongs to no state.
[[nodiscard]] bool is_net_border(std::string_view line);

/// Whether nothing but its length makes a line look like one of the top rows of a net.
[[nodiscard]] bool is_bare_net_row(std::string_view line);

}  // namespace quarterturn
