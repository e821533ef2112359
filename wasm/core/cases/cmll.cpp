#include "cases/library.hpp"

namespace quarterturn {
namespace {

/// The names are those of Kian Mansour's sheet, which most Roux solvers use.
constexpr NamedCase cmll(Wording name, std::string_view shown, std::string_view moves) {
  return {name, "URF UFL ULB UBR", shown, moves};
}

}  // namespace

std::span<const NamedCase> cmll_cases() {
  static constexpr std::array<NamedCase, 42> cases{
      cmll({"cmll-o-adjacent-swap", "CMLL O Adjacent Swap"}, "URF ULB UBR UFL",
           "R U R' F' R U R' U' R' F R2 U' R'"),
      cmll({"cmll-o-diagonal-swap", "CMLL O Diagonal Swap"}, "ULB UFL URF UBR",
           "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
      cmll({"cmll-h-columns", "CMLL H Columns"}, "FUR FLU BUL BRU", "R U R' U R U' R' U R U2 R'"),
      cmll({"cmll-h-rows", "CMLL H Rows"}, "FLU FUR BRU BUL", "F R U R' U' R U R' U' R U R' U' F'"),
      cmll({"cmll-h-column", "CMLL H Column"}, "RUB RFU BUL FLU", "R U2 R2 F R F' U2 R' F R F'"),
      cmll({"cmll-h-row", "CMLL H Row"}, "LBU RUB FLU FUR", "r U' r2 D' r U' r' D r2 U r'"),
      cmll({"cmll-pi-right-bar", "CMLL Pi Right Bar"}, "RFU FLU BUL RUB",
           "F R U R' U' R U R' U' F'"),
      cmll({"cmll-pi-back-slash", "CMLL Pi Back Slash"}, "FUR LBU BRU LUF",
           "F R' F' R U2 R U' R' U R U2 R'"),
      cmll({"cmll-pi-x", "CMLL Pi X"}, "RFU LUF RUB LBU", "R' F R U F U' R U R' U' F'"),
      cmll({"cmll-pi-forward-slash", "CMLL Pi Forward Slash"}, "RFU BRU LUF BUL",
           "R U2 R' U' R U R' U2 R' F R F'"),
      cmll({"cmll-pi-columns", "CMLL Pi Columns"}, "BRU BUL FUR FLU",
           "r U' r2 D' r U r' D r2 U r'"),
      cmll({"cmll-pi-left-bar", "CMLL Pi Left Bar"}, "BRU BUL LUF RFU",
           "R' U' R' F R F' R U' R' U2 R"),
      cmll({"cmll-u-forward-slash", "CMLL U Forward Slash"}, "FLU RUB ULB URF",
           "R2 D R' U2 R D' R' U2 R'"),
      cmll({"cmll-u-back-slash", "CMLL U Back Slash"}, "UBR UFL RFU BUL", "R2 D' R U2 R' D R U2 R"),
      cmll({"cmll-u-front-row", "CMLL U Front Row"}, "URF UFL LBU RUB",
           "R2 F U' F U F2 R2 U' R' F R"),
      cmll({"cmll-u-rows", "CMLL U Rows"}, "UFL BRU BUL URF", "F R2 D R' U R D' R2 U' F'"),
      cmll({"cmll-u-x", "CMLL U X"}, "LBU RUB UFL URF", "r U' r' U r' D' r U' r' D r"),
      cmll({"cmll-u-back-row", "CMLL U Back Row"}, "UFL RFU RUB ULB", "F R U R' U' F'"),
      cmll({"cmll-t-left-bar", "CMLL T Left Bar"}, "URF RUB FLU ULB", "R U R' U' R' F R F'"),
      cmll({"cmll-t-right-bar", "CMLL T Right Bar"}, "LBU UFL UBR FUR", "L' U' L U L F' L' F"),
      cmll({"cmll-t-rows", "CMLL T Rows"}, "UBR URF LUF LBU", "F R' F R2 U' R' U' R U R' F2"),
      cmll({"cmll-t-front-row", "CMLL T Front Row"}, "ULB UBR LUF RFU", "r' U r U2 R2 F R F' R"),
      cmll({"cmll-t-back-row", "CMLL T Back Row"}, "UBR ULB FUR FLU", "r' D' r U r' D r U' r U r'"),
      cmll({"cmll-t-columns", "CMLL T Columns"}, "FUR BRU ULB UFL", "r2 D' r U r' D r2 U' r' U' r"),
      cmll({"cmll-sune-left-bar", "CMLL Sune Left Bar"}, "LBU UBR RFU FLU", "R U R' U R U2 R'"),
      cmll({"cmll-sune-x", "CMLL Sune X"}, "BRU URF LBU FLU", "L' U2 L U2 L F' L' F"),
      cmll({"cmll-sune-forward-slash", "CMLL Sune Forward Slash"}, "LBU URF FLU BRU",
           "F R' F' R U2 R U2 R'"),
      cmll({"cmll-sune-columns", "CMLL Sune Columns"}, "LBU UFL BRU RFU",
           "R U R' U' R' F R F' R U R' U R U2 R'"),
      cmll({"cmll-sune-right-bar", "CMLL Sune Right Bar"}, "FLU RFU BRU ULB",
           "R U R' U R' F R F' R U2 R'"),
      cmll({"cmll-sune-back-slash", "CMLL Sune Back Slash"}, "LBU URF BRU FLU",
           "R U' L' U R' U' L"),
      cmll({"cmll-antisune-right-bar", "CMLL Antisune Right Bar"}, "BUL RUB FUR UFL",
           "R U2 R' U' R U' R'"),
      cmll({"cmll-antisune-columns", "CMLL Antisune Columns"}, "URF RUB LUF BUL",
           "R2 D R' U R D' R' U R' U' R U' R'"),
      cmll({"cmll-antisune-back-slash", "CMLL Antisune Back Slash"}, "UFL RUB BUL FUR",
           "F' r U r' U2 r' F2 r"),
      cmll({"cmll-antisune-x", "CMLL Antisune X"}, "UFL BUL FUR RUB", "R U2 R' U2 R' F R F'"),
      cmll({"cmll-antisune-forward-slash", "CMLL Antisune Forward Slash"}, "UFL RUB FUR BUL",
           "L' U R U' L U R'"),
      cmll({"cmll-antisune-left-bar", "CMLL Antisune Left Bar"}, "LUF FUR UBR BUL",
           "R U2 R' F R' F' R U' R U' R'"),
      cmll({"cmll-l-mirror", "CMLL L Mirror"}, "UBR BUL URF FLU", "F R U' R' U' R U R' F'"),
      cmll({"cmll-l-inverse", "CMLL L Inverse"}, "URF BUL UBR FLU", "F R' F' R U R U' R'"),
      cmll({"cmll-l-pure", "CMLL L Pure"}, "ULB BRU URF LUF",
           "R U R' U R U' R' U R U' R' U R U2 R'"),
      cmll({"cmll-l-front-commutator", "CMLL L Front Commutator"}, "UBR FUR ULB FLU",
           "R U2 R D R' U2 R D' R2"),
      cmll({"cmll-l-diagonal", "CMLL L Diagonal"}, "UFL RFU UBR BUL",
           "R' U' R U R' F' R U R' U' R' F R2"),
      cmll({"cmll-l-back-commutator", "CMLL L Back Commutator"}, "BUL UFL BRU URF",
           "R' U2 R' D' R U2 R' D R2"),
  };
  return cases;
}

}  // namespace quarterturn
