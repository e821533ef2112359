#include "cases/library.hpp"

namespace quarterturn {
namespace {

/// The top's color is up already.
constexpr NamedCase pll(Wording name, std::string_view shown, std::string_view moves) {
  return {name, last_layer_places, shown, moves};
}

}  // namespace

std::span<const NamedCase> pll_cases() {
  static constexpr std::array<NamedCase, 21> cases{
      pll({"pll-aa", "Aa perm"}, "ULB UFL UBR URF UR UF UL UB", "x R' U R' D2 R U' R' D2 R2 x'"),
      pll({"pll-ab", "Ab perm"}, "UBR UFL URF ULB UR UF UL UB", "x R2 D2 R U R' D2 R U' R x'"),
      pll({"pll-e", "E perm"}, "UBR ULB UFL URF UR UF UL UB",
          "x' R U' R' D R U R' D' R U R' D R U' R' D' x"),
      pll({"pll-f", "F perm"}, "UBR UFL ULB URF UR UB UL UF",
          "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
      pll({"pll-ga", "Ga perm"}, "UBR UFL ULB URF UL UR UB UF",
          "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
      pll({"pll-gb", "Gb perm"}, "UBR UFL ULB URF UF UB UR UL",
          "R' U' R U D' R2 U R' U R U' R U' R2 D"),
      pll({"pll-gc", "Gc perm"}, "UBR UFL ULB URF UL UB UF UR",
          "R2 U' R U' R U R' U R2 U D' R U' R' D"),
      pll({"pll-gd", "Gd perm"}, "UBR UFL ULB URF UB UL UR UF",
          "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
      pll({"pll-h", "H perm"}, "URF UFL ULB UBR UL UB UR UF", "M2 U M2 U2 M2 U M2"),
      pll({"pll-ja", "Ja perm"}, "URF UFL UBR ULB UR UF UB UL", "R' U L' U2 R U' R' U2 R L"),
      pll({"pll-jb", "Jb perm"}, "UBR UFL ULB URF UF UR UL UB",
          "R U R' F' R U R' U' R' F R2 U' R'"),
      pll({"pll-na", "Na perm"}, "URF UBR ULB UFL UL UF UR UB",
          "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
      pll({"pll-nb", "Nb perm"}, "ULB UFL URF UBR UL UF UR UB",
          "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
      pll({"pll-ra", "Ra perm"}, "UBR UFL ULB URF UR UF UB UL",
          "R U' R' U' R U R D R' U' R D' R' U2 R'"),
      pll({"pll-rb", "Rb perm"}, "URF UFL UBR ULB UF UR UL UB",
          "R' U2 R U2 R' F R U R' U' R' F' R2"),
      pll({"pll-t", "T perm"}, "UBR UFL ULB URF UL UF UR UB",
          "R U R' U' R' F R2 U' R' U' R U R' F'"),
      pll({"pll-ua", "Ua perm"}, "URF UFL ULB UBR UL UR UF UB", "M2 U M U2 M' U M2"),
      pll({"pll-ub", "Ub perm"}, "URF UFL ULB UBR UF UL UR UB", "M2 U' M U2 M' U' M2"),
      pll({"pll-v", "V perm"}, "ULB UFL URF UBR UB UF UL UR",
          "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"),
      pll({"pll-y", "Y perm"}, "ULB UFL URF UBR UR UF UB UL",
          "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
      pll({"pll-z", "Z perm"}, "URF UFL ULB UBR UB UL UF UR", "M' U M2 U M2 U M' U2 M2"),
  };
  return cases;
}

}  // namespace quarterturn
