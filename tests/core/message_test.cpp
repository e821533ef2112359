#include "helpers.hpp"
#include "support/english.hpp"

namespace quarterturn {
namespace {

TEST(Message, AnErrorKeepsItsIdAndArguments) {
  const std::array facings{Facing{Face::U, Color::white}, Facing{Face::F, Color::yellow}};
  const Error error = find_hold({}, facings).error();
  EXPECT_EQ(error.source.id(), "colors-are-opposite");
  std::vector<std::string_view> arguments;
  for (const Message& argument : error.source.arguments()) arguments.push_back(argument.id());
  EXPECT_EQ(arguments, (std::vector<std::string_view>{"top", "front", "white", "yellow"}));
  EXPECT_EQ(error.message,
            "The colors white and yellow are opposite each other, so they cannot be on the top and "
            "the front.");
}

TEST(Message, BracesInAQuotationAreOnlyText) {
  EXPECT_TRUE(parse_side("{0}{7}").error().message.starts_with("\"{0}{7}\" is not a side."));
}

TEST(Message, ListsOfAnyLength) {
  const std::array items{Message(1), Message(2), Message(3)};
  EXPECT_EQ(all_of(std::span(items).first(1)).english(), "1");
  EXPECT_EQ(all_of(std::span(items).first(2)).english(), "1 and 2");
  EXPECT_EQ(one_of(items).english(), "1, 2 or 3");
}

TEST(MessageDeathTest, AMissingArgumentStops) {
  EXPECT_DEATH(std::ignore = Message(messages::unknown_side).english(), "has its arguments");
}

}  // namespace
}  // namespace quarterturn
