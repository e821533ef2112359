// The group theory that answers at once.

#include "group/analysis.hpp"
#include "group/finder.hpp"
#include "group/reassembly.hpp"
#include "group/subgroup.hpp"
#include "notation/printer.hpp"
#include "permutations.hpp"
#include "pieces/piece_cube.hpp"
#include "values.hpp"

namespace quarterturn::wire {
namespace {

struct FoundData {
  std::string alg;
  std::string moves;
  int length = 0;
};

struct PlainData {
  std::string cycles;
  std::string inverse;
  double order = 1;
  bool is_odd = false;
  std::vector<int> sources;
};

struct TableData {
  std::vector<std::string> cycles;
  Cycles words;
  Cycles products;
};

Result<Analysis> analyze_text(const std::string& text, const NotationData& notation) {
  return to_sequence(text, notation).transform([](const Sequence& sequence) {
    return analyze(effect_of(sequence), sequence.size);
  });
}

Result<std::vector<int>> effect_of_text(const std::string& text, const NotationData& notation) {
  return to_sequence(text, notation).transform([](const Sequence& sequence) {
    return to_data(Cube(sequence.size).apply(effect_of(sequence))).stickers;
  });
}

bool commute(const std::vector<int>& a, const std::vector<int>& b) {
  return to_permutation(a) * to_permutation(b) == to_permutation(b) * to_permutation(a);
}

Result<std::vector<FoundData>> find(const std::vector<std::string>& names, int count) {
  return parse_change(names).transform([count](SmallChange change) {
    std::vector<FoundData> all;
    for (const auto& [brackets, moves] : find_sequences(change, count))
      all.push_back({brackets, print(moves, 3), static_cast<int>(moves.size())});
    return all;
  });
}

Result<PlainData> calculate(const std::string& text, int power) {
  return parse_cycles(text).transform([power](const Permutation& product) {
    const Permutation result = product.power(power);
    return PlainData{print_cycles(result),
                     print_cycles(result.inverse()),
                     static_cast<double>(order_of(result)),
                     is_odd(cycles_of(result)),
                     {result.sources().begin(), result.sources().end()}};
  });
}

Result<TableData> table_of(int degree, const Cycles& generators) {
  return tabulate(degree, to_permutations(generators)).transform([](const GroupTable& table) {
    TableData data{{}, table.words, table.products};
    for (const Permutation& element : table.elements) data.cycles.push_back(print_cycles(element));
    return data;
  });
}

/// The total twist, the total flip, and whether the two parities differ.
std::vector<int> invariants(const CubeData& cube) {
  const PieceCube pieces = PieceCube::of(to_cube(cube));
  return {pieces.total_orientation(PieceKind::corner), pieces.total_orientation(PieceKind::edge),
          pieces.is_odd(PieceKind::corner) == pieces.is_odd(PieceKind::edge) ? 0 : 1};
}

CubeData turn_piece(const CubeData& cube, int spot) {
  return to_data(turn_in_place(to_cube(cube), spot));
}

Result<CubeData> swap_pieces(const CubeData& cube, int a, int b) {
  return exchange_pieces(to_cube(cube), a, b).transform([](const Cube& result) {
    return to_data(result);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  using emscripten::function;
  emscripten::register_type<Cycles>("number[][]");
  record<Analysis>("Analysis")
      .field("cycles", &Analysis::cycles)
      .field("stickerCycles", &Analysis::sticker_cycles)
      .field("from", &Analysis::from)
      .field("to", &Analysis::to)
      .field("paths", &Analysis::paths)
      .field("moved", &Analysis::moved)
      .field("order", &Analysis::order)
      .field("repeatsToSolved", &Analysis::repeats_to_solved)
      .field("areCornersOdd", &Analysis::are_corners_odd)
      .field("areEdgesOdd", &Analysis::are_edges_odd);
  record<FoundData>("FoundData")
      .field("alg", &FoundData::alg)
      .field("moves", &FoundData::moves)
      .field("length", &FoundData::length);
  emscripten::register_type<Result<std::vector<FoundData>>>("FoundData[] | Failure");
  record<PlainData>("PlainData")
      .field("cycles", &PlainData::cycles)
      .field("inverse", &PlainData::inverse)
      .field("order", &PlainData::order)
      .field("isOdd", &PlainData::is_odd)
      .field("sources", &PlainData::sources);
  record<TableData>("TableData")
      .field("cycles", &TableData::cycles)
      .field("words", &TableData::words)
      .field("products", &TableData::products);

  function("analyze", &analyze_text);
  function("effectOf", &effect_of_text);
  function("commute", &commute);
  function("findSequences", &find);
  function("calculate", &calculate);
  function("groupTable", &table_of);
  function("invariants", &invariants);
  function("turnPiece", &turn_piece);
  function("swapPieces", &swap_pieces);
}

}  // namespace quarterturn::wire
