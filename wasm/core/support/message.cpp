#include "support/message.hpp"

#include "support/english.hpp"
#include "support/invariant.hpp"

namespace quarterturn {
namespace {

Message joined(std::span<const Message> items, const Wording& link, const Wording& last_link) {
  if (items.empty()) return {};
  if (items.size() == 1) return items.front();
  return {last_link, joined(items.first(items.size() - 1), link, link), items.back()};
}

std::string pattern_of(const Wording& wording, const Translation& language, std::string_view form) {
  if (!language) return wording.english;
  if (!form.empty()) {
    if (auto inflected = language(concat({wording.id, ":", form}))) return *inflected;
  }
  return language(wording.id).value_or(wording.english);
}

}  // namespace

Message::Message(std::string_view verbatim) : verbatim_(verbatim) {}

void Message::add(const Message& argument) { arguments_.push_back(argument); }

std::string Message::in(const Translation& language, std::string_view form) const {
  if (wording_ == nullptr) return verbatim_;
  const std::string pattern = pattern_of(*wording_, language, form);
  std::string text;
  for (std::string_view rest = pattern;;) {
    const std::size_t opening = rest.find('{');
    text += rest.substr(0, opening);
    if (opening == std::string_view::npos) return text;
    const std::size_t closing = rest.find('}', opening);
    if (closing == std::string_view::npos) invariant_broken("a message closes its braces");
    const std::string_view slot = rest.substr(opening + 1, closing - opening - 1);
    const std::size_t number = rest[opening + 1] - '0';
    if (number >= arguments_.size()) invariant_broken("a message has its arguments");
    text += arguments_[number].in(language, slot.size() > 2 ? slot.substr(2) : form);
    rest.remove_prefix(closing + 1);
  }
}

Message all_of(std::span<const Message> items) {
  return joined(items, messages::list_comma, messages::list_and);
}

Message one_of(std::span<const Message> items) {
  return joined(items, messages::list_comma, messages::list_or);
}

Message paragraph(std::span<const Message> sentences) {
  return joined(sentences, messages::two_sentences, messages::two_sentences);
}

}  // namespace quarterturn
