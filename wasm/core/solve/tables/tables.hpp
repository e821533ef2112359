#pragma once

#include "solve/tables/perimeter.hpp"
#include "solve/tables/phase1.hpp"
#include "solve/tables/phase2.hpp"

namespace quarterturn {

/// The start-up tables, which every 3×3×3 search shares.
class Tables {
 public:
  Tables() = default;
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  /// Builds for about `budget` positions. True once the tables can be used.
  bool build(int budget) { return near1.build(budget) && near2.build(budget); }
  [[nodiscard]] bool is_built() const { return near2.is_built(); }
  [[nodiscard]] double progress() const { return (2 * near1.progress() + near2.progress()) / 3; }

  Phase1 phase1;
  Phase2 phase2;
  Perimeter<Phase1> near1{phase1, phase1_words};
  Perimeter<Phase2> near2{phase2, phase2_words};

 private:
  // Sized by the number of keys: 12 to 14 bits for each in the outermost filter, more further in.
  static constexpr std::array<std::uint32_t, 8> phase1_words{8,    8,    16,     128,
                                                             1024, 8192, 40'000, 200'000};
  static constexpr std::array<std::uint32_t, 9> phase2_words{8,    16,   64,     256,    1024,
                                                             2048, 8192, 32'768, 100'000};
};

}  // namespace quarterturn
