// Building, saving and restoring the solver's tables.

#include "shared_solver.hpp"
#include "wire.hpp"

namespace quarterturn::wire {

Solver& shared_solver() {
  static Solver plain(nullptr, nullptr);
  return plain;
}

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ByteViews);

/// The rest of these may be called once this has succeeded. It gives the version of saved copies.
Result<int> open_deep_tables() {
  return shared_solver().deep_tables().transform(
      [](DeepTables* /*tables*/) { return DeepTables::version; });
}

DeepTables& deep() { return *shared_solver().tables().deep; }

bool has_deep_tables() { return shared_solver().tables().has_deep(); }
bool build_startup_tables(int budget) { return shared_solver().tables().build(budget); }

/// The share that is built.
double build_deep_tables(int budget) {
  deep().build(budget);
  return deep().progress();
}

/// Windows onto WebAssembly's memory, valid until the next call.
ByteViews deep_table_bytes() {
  const emscripten::val views = emscripten::val::array();
  for (const auto part : deep().parts()) {
    views.call<void>(
        "push", emscripten::typed_memory_view(part.size_bytes(),
                                              reinterpret_cast<const std::uint8_t*>(part.data())));
  }
  return ByteViews(views);
}

std::uint64_t deep_checksum() { return deep().checksum(); }

bool accept_deep_tables(std::uint64_t checksum) {
  if (deep().accept(checksum)) return true;
  shared_solver().discard_deep_tables();
  return false;
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) {
  using emscripten::function;
  emscripten::register_type<ByteViews>("Uint8Array<ArrayBuffer>[]");
  function("openDeepTables", &open_deep_tables);
  function("hasDeepTables", &has_deep_tables);
  function("buildStartupTables", &build_startup_tables);
  function("buildDeepTables", &build_deep_tables);
  function("deepTableBytes", &deep_table_bytes);
  function("deepChecksum", &deep_checksum);
  function("acceptDeepTables", &accept_deep_tables);
}

}  // namespace quarterturn::wire
