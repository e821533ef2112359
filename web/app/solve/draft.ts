// The cube that is being entered.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { colorLetters, colors } from "../../engine/arguments.ts";
import { type Color, QuarterturnError } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { api, qt } from "../engine.ts";
import { stored } from "../state/storage.ts";

export const blank = "?";

const Draft = v.object({
  /** A color letter or "?" for each sticker, in URFDLB order. */
  stickers: v.pipe(v.string(), v.regex(/^([WRGYOB?]{24}|[WRGYOB?]{54})$/)),
  doubtful: v.array(v.number()),
  /** The face that is being entered, in URFDLB order. */
  face: v.picklist([0, 1, 2, 3, 4, 5]),
});
type Draft = v.InferOutput<typeof Draft>;

/** The order in which faces are asked for: four spins, then top and bottom. */
export const faceOrder = [2, 1, 5, 4, 0, 3] as const;

export function blankDraft(size: number): Draft {
  const stickers = size === 2 ? blank.repeat(24) : colorLetters.replace(/./g, "????$&????");
  return { stickers, doubtful: [], face: faceOrder[0] };
}

export const draft = stored("entry", Draft, blankDraft(3));
export const size = computed(() => Math.sqrt(draft.value.stickers.length / 6));

export const earlierDrafts = signal<readonly Draft[]>([]);

export function edit(changes: Partial<Draft>): void {
  earlierDrafts.value = [...earlierDrafts.value.slice(-200), draft.value];
  draft.value = { ...draft.value, ...changes };
}

export function undoEdit(): void {
  draft.value = earlierDrafts.value.at(-1) ?? draft.value;
  earlierDrafts.value = earlierDrafts.value.slice(0, -1);
}

export function showFace(face: number): void {
  draft.value = { ...draft.value, face: faceOrder.find((each) => each === face) ?? faceOrder[0] };
}

export const faceOf = (spot: number) => Math.floor(spot / size.value ** 2);
export const colorOf = (letter: string | undefined): Color | null =>
  colors[colorLetters.indexOf(letter ?? blank)] ?? null;

export function paint(spot: number, letter: string): void {
  const { stickers, doubtful } = draft.value;
  edit({
    stickers: stickers.slice(0, spot) + letter + stickers.slice(spot + 1),
    doubtful: doubtful.filter((each) => each !== spot),
  });
  showFace(faceOf(spot));
}

/** The draft, with the stickers that it forces filled in. */
export const filled = computed(() => {
  const paints = draft.value.stickers.split("").map((letter) => colorLetters.indexOf(letter));
  return api
    .fillForced(size.value, paints)
    .map((number) => colorLetters[number] ?? blank)
    .join("");
});

/** Undefined until no sticker is blank. */
export const verdict = computed(() =>
  filled.value.includes(blank) ? undefined : qt.check(filled.value, { format: "colors" }),
);

/** Takes a pasted state, mistakes and all where it can. Gives the reason if it cannot. */
export function enterText(text: string): string | undefined {
  const cube = attempt(() => qt.parseCube(text));
  const stickers =
    cube instanceof QuarterturnError
      ? api.colorsAsTyped(text.slice(0, 5000))
      : cube.toString("colors");
  if (stickers.length !== 24 && stickers.length !== 54) {
    return cube instanceof QuarterturnError
      ? cube.message
      : "Only a 2×2×2 or a 3×3×3 can be solved.";
  }
  edit({ stickers, doubtful: [] });
  return undefined;
}
