// What has been typed into each of the Lab's tools. A link carries it by the same names.

import * as v from "valibot";
import type { Storage, Stored } from "../storage/storage.ts";

export const ece462Example = "RESET\nX\nF\nR'\nOUTPUT\nRESET\nU\nOUTPUT\n";

/** Each tool's inputs as they start, and how much of the shared cube it shows. */
export const labTools = {
  sequence: { shows: "cube", inputs: { other: "", power: "1" } },
  builder: { shows: "hold", inputs: { a: "R' D R", b: "U", conjugator: "", index: "0" } },
  finder: { shows: "hold", inputs: { change: "", pieces: "URF LUF BRU", found: "", index: "0" } },
  search: {
    shows: "cube",
    inputs: {
      goal: "cross",
      side: "bottom",
      moves: "U R F D L B",
      metric: "htm",
      longest: "",
      after: "",
      sort: "length",
      found: "",
      for: "",
      step: "0",
    },
  },
  fewest: { shows: "cube", inputs: { on: "scramble", steps: "", for: "", skeleton: "" } },
  macros: { shows: "hold", inputs: { moves: "", notation: "standard", playing: "", index: "0" } },
  groups: {
    shows: "cube",
    inputs: {
      generators: "R, U",
      table: "(1 2), (1 2 3)",
      product: "(1 2 3)(4 5)(2 5)(1 3 4)",
      power: "2",
    },
  },
  twelve: { shows: "hold", inputs: { stickers: "", action: "turn" } },
  commutators: { shows: "cube", inputs: {} },
  console: { shows: "nothing", inputs: { input: ece462Example, output: "" } },
} as const;

export type ToolName = keyof typeof labTools;
export type Inputs<Tool extends ToolName> = Record<keyof (typeof labTools)[Tool]["inputs"], string>;
export const toolNames = Object.keys(labTools) as ToolName[];

type Texts = Record<string, string>;
const formatOf = (tool: ToolName) => ({
  name: `lab.${tool}`,
  schema: v.record(v.string(), v.string()),
});

export type LabInputs = Awaited<ReturnType<typeof openLabInputs>>;

export async function openLabInputs(storage: Storage) {
  // The console takes whole files.
  const consoleTexts = await storage.large<Texts>(formatOf("console"), {});
  const stored = Object.fromEntries(
    toolNames.map((tool) => [
      tool,
      tool === "console" ? consoleTexts : storage.perTab<Texts>(formatOf(tool), {}),
    ]),
  ) as Record<ToolName, Stored<Texts>>;

  return {
    of: <Tool extends ToolName>(tool: Tool) =>
      ({ ...labTools[tool].inputs, ...stored[tool].value }) as Inputs<Tool>,
    change<Tool extends ToolName>(tool: Tool, changes: Partial<Inputs<Tool>>): void {
      stored[tool].update((now) => ({ ...now, ...(changes as Texts) }));
    },
    /** Those that are not given go back to how they start. */
    replace(tool: ToolName, inputs: Texts): void {
      stored[tool].update(() => inputs);
    },
  };
}
