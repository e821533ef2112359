#include "formats/state_lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "formats/labels.hpp"
#include "formats/state_text.hpp"
#include "support/limits.hpp"
#include "support/text_cursor.hpp"

namespace quarterturn {
namespace {

bool is_cube_size(int size) { return size >= limits::min_size && size <= limits::max_size; }

/// Three labels of two digits, with as many dots on either side.
bool is_top_of_label_picture(std::string_view line) {
  TextCursor cursor(line);
  cursor.skip_blanks();
  for (const char wanted : std::string_view("......000000......")) {
    const char32_t found = cursor.take();
    if (wanted == '.' ? found != '.' : !is_digit(found)) return false;
  }
  cursor.skip_blanks();
  return cursor.at_end();
}

/// The number of symbols in each row of the state that this line would begin.
std::vector<int> row_widths_from(std::string_view first) {
  if (!is_top_of_label_picture(first)) {
    const int width = count_symbols(first);
    return is_cube_size(width) ? net_row_widths(width) : std::vector{width};
  }
  std::vector<int> widths;
  for (const std::vector<int>& row : label_picture()) {
    const auto labels = std::ranges::count_if(row, [](int spot) { return spot >= 0; });
    widths.push_back(2 * static_cast<int>(labels));
  }
  return widths;
}

}  // namespace

int lines_of_first_state(std::span<const std::string> lines, bool may_continue) {
  if (lines.empty()) return 0;
  const std::vector<int> widths = row_widths_from(lines.front());
  int rows = 1;
  for (; rows < std::ssize(widths) && rows < std::ssize(lines); ++rows) {
    // A row with a sticker too many or too few still belongs, so that its cube gets one error.
    if (std::abs(count_symbols(lines[rows]) - widths[rows]) > 1) break;
  }
  if (rows == std::ssize(widths)) return rows;
  if (rows == std::ssize(lines) && may_continue) return 0;
  // Until a wide row has come, they may be just so many bad lines.
  return std::count(widths.begin(), widths.begin() + rows, widths.front()) < rows ? rows : 1;
}

bool is_net_border(std::string_view line) {
  TextCursor cursor(line);
  cursor.skip_blanks();
  if (!cursor.take_if("+-")) return false;
  while (is_among(cursor.peek(), u"+- ")) cursor.take();
  return cursor.at_end();
}

bool is_bare_net_row(std::string_view line) {
  TextCursor cursor(line);
  int length = 0;
  for (; !cursor.at_end() && !is_space(cursor.peek()); cursor.take()) ++length;
  cursor.skip_blanks();
  return is_cube_size(length) && cursor.at_end();
}

}  // namespace quarterturn
