#include "group/subgroup.hpp"

#include <algorithm>

#include "support/english.hpp"

namespace quarterturn {

std::vector<int> orbits_of(int degree, std::span<const Permutation> generators) {
  std::vector<int> orbits(degree, -1);
  for (int lowest = 0; lowest < degree; ++lowest) {
    if (orbits[lowest] >= 0) continue;
    orbits[lowest] = lowest;
    std::vector<int> reached{lowest};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const Permutation& generator : generators) {
        const int point = generator.source(reached[next]);
        if (orbits[point] < 0) reached.push_back(point);
        orbits[point] = lowest;
      }
    }
  }
  return orbits;
}

Subgroup::Subgroup(int degree, std::span<const Permutation> generators)
    : levels_(degree), waiting_(generators.begin(), generators.end()) {
  for (int level = 0; level < degree; ++level) {
    levels_[level].coset_of_point.assign(degree, -1);
    add_coset(level, Permutation(degree));
  }
}

bool Subgroup::sifts(Permutation element, int first) const {
  for (int level = first; level < element.degree(); ++level) {
    const int coset = levels_[level].coset_of_point[element.source(level)];
    if (coset < 0) return false;
    if (coset > 0) element = levels_[level].cosets[coset].second * element;
  }
  return true;
}

void Subgroup::add_generator(int level, const Permutation& element) {
  if (sifts(element, level)) return;
  Level& own = levels_[level];
  for (int coset = 0; coset < std::ssize(own.cosets); ++coset)
    pending_.push_back({level, coset, static_cast<int>(own.generators.size())});
  own.generators.push_back(element);
}

void Subgroup::add_coset(int level, const Permutation& element) {
  Level& own = levels_[level];
  const int coset = static_cast<int>(own.cosets.size());
  own.coset_of_point[element.source(level)] = coset;
  own.cosets.emplace_back(element, element.inverse());
  for (int generator = 0; generator < std::ssize(own.generators); ++generator)
    pending_.push_back({level, coset, generator});
}

bool Subgroup::build(int budget) {
  // The stack finishes deeper levels first, so that sifting always meets a complete chain.
  for (; budget > 0 && !(pending_.empty() && waiting_.empty()); --budget) {
    if (pending_.empty()) {
      add_generator(0, waiting_.back());
      waiting_.pop_back();
      continue;
    }
    const auto [level, coset, generator] = pending_.back();
    pending_.pop_back();
    const Level& own = levels_[level];
    const Permutation product = own.generators[generator] * own.cosets[coset].first;
    const int known = own.coset_of_point[product.source(level)];
    if (known < 0) add_coset(level, product);
    else add_generator(level + 1, own.cosets[known].second * product);
  }
  return pending_.empty() && waiting_.empty();
}

std::string Subgroup::order() const {
  std::string digits = "1";  // the lowest first
  for (const Level& level : levels_) {
    std::size_t carry = 0;
    for (std::size_t i = 0; i < digits.size() || carry > 0; ++i, carry /= 10) {
      if (i == digits.size()) digits += '0';
      carry += (digits[i] - '0') * level.cosets.size();
      digits[i] = static_cast<char>('0' + carry % 10);
    }
  }
  return {digits.rbegin(), digits.rend()};
}

bool Subgroup::contains(const Permutation& element) const { return sifts(element, 0); }

bool Subgroup::is_abelian() const {
  const auto& generators = levels_[0].generators;
  return std::ranges::all_of(generators, [&](const Permutation& a) {
    return std::ranges::all_of(generators, [&](const Permutation& b) { return a * b == b * a; });
  });
}

std::vector<int> Subgroup::orbits(int level) const {
  return orbits_of(degree(), levels_[level].generators);
}

const Permutation* Subgroup::bringing(int point, int place) const {
  const int coset = levels_[place].coset_of_point[point];
  return coset < 0 ? nullptr : &levels_[place].cosets[coset].first;
}

Result<GroupTable> tabulate(int degree, std::span<const Permutation> generators) {
  constexpr std::size_t largest = 120;
  GroupTable table{{Permutation(degree)}, std::vector<std::vector<int>>(1), {}};
  const auto number_of = [&](const Permutation& element) {
    return static_cast<int>(std::ranges::find(table.elements, element) - table.elements.begin());
  };
  for (std::size_t next = 0; next < table.elements.size(); ++next) {
    for (int i = 0; i < std::ssize(generators); ++i) {
      const Permutation product = table.elements[next] * generators[i];
      if (number_of(product) < std::ssize(table.elements)) continue;
      if (table.elements.size() == largest)
        return fail(ErrorCode::limit, {messages::table_too_large});
      table.elements.push_back(product);
      table.words.push_back(table.words[next]);
      table.words.back().push_back(i);
    }
  }
  for (const Permutation& row : table.elements) {
    auto& products = table.products.emplace_back();
    for (const Permutation& column : table.elements) products.push_back(number_of(row * column));
  }
  return table;
}

}  // namespace quarterturn
