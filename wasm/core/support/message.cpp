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

}  // namespace

Message::Message(std::string_view verbatim) : verbatim_(verbatim) {}

void Message::add(const Message& argument) { arguments_.push_back(argument); }

std::string Message::english() const {
  if (wording_ == nullptr) return verbatim_;
  std::string text;
  for (const char* next = wording_->english; *next != '\0'; ++next) {
    if (*next != '{') {
      text += *next;
      continue;
    }
    const std::size_t number = next[1] - '0';
    if (number >= arguments_.size()) invariant_broken("a message has its arguments");
    text += arguments_[number].english();
    next += 2;
  }
  return text;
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
