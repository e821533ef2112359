#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace quarterturn {

/// An entry of the catalog in english.hpp. {0} to {9} stand for the arguments.
struct Wording {
  const char* id;
  const char* english;
};

/// Another language's text for an id, if it has one. There {0:f} asks for an argument in the form
/// "f", such as a feminine: the text of "red:f" if there is one, and else that of "red". The
/// argument's own arguments take that form too.
using Translation = std::function<std::optional<std::string>(const std::string& id)>;

/// Something to tell the user, before it is put into a language: an id, and arguments that are
/// messages too. One without an id is the same in every language: a number, moves, a quotation.
class Message {
 public:
  Message() = default;
  explicit Message(std::string_view verbatim);
  template <std::integral Number>
  explicit Message(Number number) : Message(concat({number})) {}
  /// The wording must outlive the message, as those of the catalog do.
  template <class... Arguments>
  Message(const Wording& wording, const Arguments&... arguments) : wording_(&wording) {
    (add(arguments), ...);
  }

  [[nodiscard]] std::string_view id() const { return wording_ == nullptr ? "" : wording_->id; }
  [[nodiscard]] std::span<const Message> arguments() const { return arguments_; }
  [[nodiscard]] std::string english() const { return in({}); }
  /// What the translation lacks stays English.
  [[nodiscard]] std::string in(const Translation& language, std::string_view form = {}) const;

 private:
  void add(const Message& argument);
  template <class Value>
  void add(const Value& value) {
    add(Message(value));
  }

  const Wording* wording_ = nullptr;
  std::string verbatim_;
  std::vector<Message> arguments_;
};

/// "a", "a and b", "a, b and c".
[[nodiscard]] Message all_of(std::span<const Message> items);
/// "a", "a or b", "a, b or c".
[[nodiscard]] Message one_of(std::span<const Message> items);
/// Whole sentences, one after another.
[[nodiscard]] Message paragraph(std::span<const Message> sentences);

}  // namespace quarterturn
