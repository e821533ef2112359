#include "cases/library.hpp"

namespace quarterturn {
namespace {

/// `places` are those of the corner and the edge. "FUR" means that the corner's bottom color faces
/// F, its front color U and its right color R.
constexpr NamedCase f2l(Wording name, std::string_view places, std::string_view moves) {
  return {name, places, "DFR FR", moves};
}

}  // namespace

std::span<const NamedCase> f2l_cases() {
  static constexpr std::array<NamedCase, 41> cases{
      f2l({"f2l-1", "F2L 1"}, "LUF UF", "R U' R'"),
      f2l({"f2l-2", "F2L 2"}, "BRU RU", "F' U F"),
      f2l({"f2l-3", "F2L 3"}, "FUR LU", "F' U' F"),
      f2l({"f2l-4", "F2L 4"}, "RFU UB", "R U R'"),
      f2l({"f2l-5", "F2L 5"}, "RUB UL", "R U R' U2 R U' R'"),
      f2l({"f2l-6", "F2L 6"}, "FLU BU", "F' U' F U2 F' U F"),
      f2l({"f2l-7", "F2L 7"}, "RUB UF", "R U2 R' U2 R U' R'"),
      f2l({"f2l-8", "F2L 8"}, "FLU RU", "F' U2 F U2 F' U F"),
      f2l({"f2l-9", "F2L 9"}, "RUB LU", "R U' R' U F' U' F"),
      f2l({"f2l-10", "F2L 10"}, "BRU UF", "R U R' U R U R'"),
      f2l({"f2l-11", "F2L 11"}, "RUB BU", "R U2 R' U F' U' F"),
      f2l({"f2l-12", "F2L 12"}, "RFU UF", "R U' R' U R U' R' U2 R U' R'"),
      f2l({"f2l-13", "F2L 13"}, "LUF LU", "F' U F U' F' U' F"),
      f2l({"f2l-14", "F2L 14"}, "BRU UB", "R U' R' U R U R'"),
      f2l({"f2l-15", "F2L 15"}, "FUR UF", "R' D' R U' R' D R U R U' R'"),
      f2l({"f2l-16", "F2L 16"}, "RFU RU", "R U' R' U2 F' U' F"),
      f2l({"f2l-17", "F2L 17"}, "URF UR", "R U2 R' U' R U R'"),
      f2l({"f2l-18", "F2L 18"}, "URF FU", "F' U2 F U F' U' F"),
      f2l({"f2l-19", "F2L 19"}, "UFL UR", "R U2 R' U R U' R'"),
      f2l({"f2l-20", "F2L 20"}, "UBR FU", "F' U2 F U' F' U F"),
      f2l({"f2l-21", "F2L 21"}, "URF UL", "R U' R' U2 R U R'"),
      f2l({"f2l-22", "F2L 22"}, "URF BU", "r U' r' U2 r U r'"),
      f2l({"f2l-23", "F2L 23"}, "ULB UB", "R2 U2 R' U' R U' R2"),
      f2l({"f2l-24", "F2L 24"}, "URF RU", "F U R U' R' F' R U' R'"),
      f2l({"f2l-25", "F2L 25"}, "DFR UB", "R' F R F' R U R'"),
      f2l({"f2l-26", "F2L 26"}, "DFR LU", "R U' R' F R' F' R"),
      f2l({"f2l-27", "F2L 27"}, "FRD UR", "R U' R' U R U' R'"),
      f2l({"f2l-28", "F2L 28"}, "RDF FU", "F' U F U' F' U F"),
      f2l({"f2l-29", "F2L 29"}, "FRD FU", "R' F R F' U R U' R'"),
      f2l({"f2l-30", "F2L 30"}, "RDF UR", "R U R' U' R U R'"),
      f2l({"f2l-31", "F2L 31"}, "UBR RF", "R' F R F' R U' R'"),
      f2l({"f2l-32", "F2L 32"}, "UFL FR", "R U' R' U R U' R' U R U' R'"),
      f2l({"f2l-33", "F2L 33"}, "RUB FR", "R U' R' U2 R U' R'"),
      f2l({"f2l-34", "F2L 34"}, "FLU FR", "R U R' U2 R U R'"),
      f2l({"f2l-35", "F2L 35"}, "RUB RF", "R U R' U F' U' F"),
      f2l({"f2l-36", "F2L 36"}, "FLU RF", "F' U' F U' R U R'"),
      f2l({"f2l-37", "F2L 37"}, "DFR RF", "R2 U2 F R2 F' U2 R' U R'"),
      f2l({"f2l-38", "F2L 38"}, "FRD FR", "R U' R' U' R U R' U2 R U' R'"),
      f2l({"f2l-39", "F2L 39"}, "RDF FR", "R U' R' U R U2 R' U R U' R'"),
      f2l({"f2l-40", "F2L 40"}, "FRD RF", "r U' r' U2 r U r' R U R'"),
      f2l({"f2l-41", "F2L 41"}, "RDF RF", "R U' R' r U' r' U2 r U r'"),
  };
  return cases;
}

}  // namespace quarterturn
