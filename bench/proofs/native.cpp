// Takes the megabytes, the threads, a length and scrambles. It prints the milliseconds for the
// table, and then for going through each scramble's sequences up to that length.

#include <iostream>

#include "api/engine.hpp"
#include "notation/dialect.hpp"

int main(int count, char** values) {
  using namespace quarterturn;
  const std::vector<std::string> arguments(values + 1, values + count);
  if (arguments.size() < 3) return 2;
  api::Engine engine({.threads = std::stoi(arguments[1])});
  const auto time = [](const auto& started) {
    const double start = api::steady_milliseconds();
    started.value()->run();
    std::cout << api::steady_milliseconds() - start << '\n';
  };
  time(engine.prepare("optimal", std::stod(arguments[0])));
  for (const std::string& scramble : std::span(arguments).subspan(3)) {
    api::SearchRequest request;
    request.state = Cube().apply(parse_moves(scramble).value());
    request.max_length = std::stoi(arguments[2]);
    time(engine.search(request));
  }
}
