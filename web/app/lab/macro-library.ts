import type { Quarterturn } from "../../engine/index.ts";
import type { Macro } from "./macro-file.ts";

const library = {
  M1: "FDf",
  M2: "rdR",
  M3: "ulULUFuf",
  M4: "URurufUF",
  M5: "RUrURU2r",
  M6: "FubUfuBU2",
  t2c: "LdlfdFUfDFLDlu",
  c3c: "rULuRUlu",
  f2ae: "FRBLUlUbrfluLu",
  f2oe: "LfUlFbUrFuRfBu",
  c3e: "LrFRlU2LrFRl",
  "Block: flip one edge": "FUdLLUUDDRU",
  "Block: twist one corner": "rDRFDf",
  "Block: FF": "FF",
  "Block: rDR": "rDR",
};

export function builtInMacros({ qt }: { qt: Quarterturn }): Macro[] {
  return Object.entries(library).map(([name, text]) => ({
    name,
    alg: qt.convert(text, { dialect: "lowercase-inverse" }),
  }));
}
