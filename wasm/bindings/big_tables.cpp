// Building, saving and restoring the tables of sizes 4 to 7.

#include "shared_solver.hpp"
#include "wire.hpp"

namespace quarterturn::wire {

Solver& shared_solver() {
  static Solver for_every_size(make_big_cubes(), nullptr);
  return for_every_size;
}

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

BigCubes& big_cubes() { return *certain(shared_solver().big_cubes(), "this module has big cubes"); }

double build_big_tables(int size, int budget) { return big_cubes().build_tables(size, budget); }

Bytes save_big_tables(int size, int part) {
  const std::vector<std::uint8_t> saved = big_cubes().save_tables(size, part);
  const emscripten::val view(emscripten::typed_memory_view(saved.size(), saved.data()));
  return Bytes(view.call<emscripten::val>("slice"));
}

bool restore_big_tables(int size, int part, const Bytes& saved) {
  std::vector<std::uint8_t> bytes(saved["length"].as<std::size_t>());
  emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data()))
      .call<void>("set", emscripten::val(saved));
  return big_cubes().restore_tables(size, part, bytes);
}

int big_table_parts(int size) { return big_cubes().table_parts(size); }
bool has_big_tables(int size) { return big_cubes().has_tables(size); }

}  // namespace

EMSCRIPTEN_BINDINGS(big_tables) {
  using emscripten::function;
  emscripten::register_type<Bytes>("Uint8Array<ArrayBuffer>");
  function("hasBigTables", &has_big_tables);
  function("buildBigTables", &build_big_tables);
  function("bigTableParts", &big_table_parts);
  function("saveBigTables", &save_big_tables);
  function("restoreBigTables", &restore_big_tables);
}

}  // namespace quarterturn::wire
