#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace quarterturn {

/// A stretch of a text in UTF-16 units, as JavaScript counts them; -1 where there is none.
struct Span {
  int start = -1;
  int end = -1;
};

/// One part of a phrase: text, a letter or a number. It borrows its text.
class Word {
 public:
  Word(std::string_view text) : text_(text) {}
  Word(const std::string& text) : text_(text) {}
  Word(const char* text) : text_(text) {}
  Word(char letter) : letter_(letter) {}
  template <std::integral Number>
  Word(Number number) : number_(static_cast<std::int64_t>(number)), is_number_(true) {}

  void append_to(std::string& text) const;

 private:
  std::string_view text_;
  std::int64_t number_ = 0;
  char letter_ = 0;
  bool is_number_ = false;
};

using Phrase = std::initializer_list<Word>;

/// Stands in for std::format, which alone would double the size of the WebAssembly.
[[nodiscard]] std::string concat(Phrase phrase);
void append(std::string& text, Phrase phrase);

/// Appends `phrase`, after `separator` unless `text` is empty.
void append_item(std::string& text, std::string_view separator, Phrase phrase);

/// Lower case, without white space, hyphens or underscores: for comparing names as people type
/// them.
[[nodiscard]] std::string folded(std::string_view text);

/// The user's text in quotes, cut short where it is long.
[[nodiscard]] std::string quoted(std::string_view text);

/// "3×3×3".
[[nodiscard]] std::string size_name(int size);

}  // namespace quarterturn
