import { signal } from "@preact/signals";
import * as v from "valibot";
import { QuarterturnError } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { Slot } from "../state/storage.ts";

const Macro = v.object({
  name: v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(80)),
  alg: v.string(),
});
const Macros = v.array(Macro);
export type Macro = v.InferOutput<typeof Macro>;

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
export const builtIn: Macro[] = Object.entries(library).map(([name, text]) => ({
  name,
  alg: qt.convert(text, { dialect: "lowercase-inverse" }),
}));

const slot = new Slot("macros", Macros);
export const own = signal(slot.read() ?? []);
let isStored = true;

/** Starts from what storage holds now, so that another tab's macros are not lost. */
function update(change: (macros: Macro[]) => Macro[]): void {
  own.value = change((isStored ? slot.read() : undefined) ?? own.value);
  isStored = slot.write(own.value);
}

addEventListener("storage", ({ key }) => {
  if (key === slot.key && isStored) own.value = slot.read() ?? own.value;
});

/** A name that is taken by other moves gets a number; nothing is ever replaced. */
export function addMacros(added: readonly Macro[]): void {
  update((macros) =>
    added.reduce((all, { name, alg }) => {
      let free = name;
      for (let n = 2; all.some((each) => each.name === free && each.alg !== alg); n++)
        free = `${name.slice(0, 72)} (${n})`;
      return all.some((each) => each.name === free) ? all : [...all, { name: free, alg }];
    }, macros),
  );
}

export const removeMacro = ({ name }: Macro) =>
  update((macros) => macros.filter((each) => each.name !== name));
export const exported = () => JSON.stringify({ version: 1, data: own.value }, null, 2);

/** Adds all of a file's macros, or none and throws. Gives their number. */
export function importMacros(text: string): number {
  const file = v.safeParse(
    v.pipe(
      v.string(),
      v.parseJson(),
      v.object({ version: v.literal(1), data: v.pipe(Macros, v.maxLength(1000)) }),
    ),
    text,
  );
  if (!file.success)
    throw new Error(
      `This is not a file of macros that this version can read. ${v.getDotPath(file.issues[0]) ?? "JSON"}: ${file.issues[0].message}`,
    );
  for (const { name, alg } of file.output.data) {
    try {
      qt.analyze(alg);
    } catch (error) {
      throw error instanceof QuarterturnError
        ? new Error(`In the macro ${name}: ${error.message}`)
        : error;
    }
  }
  addMacros(file.output.data);
  return file.output.data.length;
}
