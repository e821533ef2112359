// The real cube that is being entered.
//
// A painting holds only what the user has said. What follows from that is a suggestion, and becomes
// part of the painting when they confirm its face: one slip would else be completed into a
// different cube that can be solved.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import {
  attempt,
  type Color,
  colorLetters,
  colors,
  type FullHold,
  QuarterturnError,
  type Verdict,
} from "../../engine/toolkit.ts";
import type { Site } from "../site.ts";

export const blank = "?";

const Painting = v.object({
  /** A color letter or "?" for each sticker, in URFDLB order. */
  stickers: v.pipe(v.string(), v.regex(/^([WRGYOB?]{24}|[WRGYOB?]{54})$/)),
  /** Those that a scan worked out rather than saw. They too wait to be confirmed. */
  doubtful: v.array(v.number()),
  /** The face that is being entered, in URFDLB order. */
  face: v.picklist([0, 1, 2, 3, 4, 5]),
});
export type Painting = v.InferOutput<typeof Painting>;

const Draft = v.object({
  ...Painting.entries,
  /** The painting of the size that is not chosen. */
  otherSize: v.optional(Painting),
  /** For Undo, of both sizes, the latest last. */
  earlier: v.optional(v.array(Painting), []),
  way: v.optional(v.picklist(["paint", "photos"]), "paint"),
  /** The text in the box for pasting. */
  pasted: v.optional(v.string(), ""),
  /** An unusual scheme that the user has said their cube has: its colors in URFDLB order. */
  acceptedScheme: v.optional(v.string()),
});
type Draft = v.InferOutput<typeof Draft>;
export type Way = Draft["way"] | "camera";

/** The order in which faces are asked for: four spins, then top and bottom. */
export const faceOrder = [2, 1, 5, 4, 0, 3] as const;
const mostUndone = 100;

export function blankPainting(size: number): Painting {
  const stickers = size === 2 ? blank.repeat(24) : colorLetters.replace(/./g, "????$&????");
  return { stickers, doubtful: [], face: faceOrder[0] };
}

/** The side of a face, by its number in URFDLB order. */
export const sideOf = (face: Painting["face"]) =>
  (["top", "right", "front", "bottom", "left", "back"] as const)[face];

export const colorOf = (letter: string | undefined): Color | null =>
  colors[colorLetters.indexOf(letter ?? blank)] ?? null;

const sizeOf = ({ stickers }: Pick<Painting, "stickers">) => Math.sqrt(stickers.length / 6);
const paintingIn = ({ stickers, doubtful, face }: Draft): Painting => ({
  stickers,
  doubtful,
  face,
});
const nameOfScheme = (scheme: FullHold) => Object.values(scheme).join(" ");

function withSize(draft: Draft, size: number): Draft {
  if (sizeOf(draft) === size) return draft;
  return { ...draft, ...(draft.otherSize ?? blankPainting(size)), otherSize: paintingIn(draft) };
}

export interface FaceProgress {
  face: Painting["face"];
  /** Stickers that have no color, not even a suggested one. */
  blanks: number;
  /** Stickers whose color the user has yet to confirm. */
  unconfirmed: number;
}

/** What stands between the painting and a solution. */
export type Readiness =
  | { stage: "unfinished" }
  | { stage: "impossible"; verdict: Verdict }
  | { stage: "unusual-scheme"; scheme: FullHold }
  | { stage: "ready" };

export function createDraft({
  t,
  qt,
  tools,
  storage,
}: Pick<Site, "t" | "qt" | "tools" | "storage">) {
  const draft = storage.shared<Draft>(
    { name: "entry", schema: Draft },
    v.parse(Draft, blankPainting(3)),
  );
  const stickers = computed(() => draft.value.stickers);
  const size = computed(() => sizeOf({ stickers: stickers.value }));
  const faceOf = (spot: number) => Math.floor(spot / size.value ** 2);

  const isContradictory = computed(() => tools.isContradictory(size.value, stickers.value));

  /** The stickers, with a suggestion for each blank one that can have only one color. */
  const suggested = computed(() =>
    isContradictory.value ? stickers.value : tools.fillForced(size.value, stickers.value),
  );

  /** In the order in which the faces are asked for. */
  const progress = computed<FaceProgress[]>(() =>
    faceOrder.map((face) => {
      const spots = Array.from(stickers.value, (_, spot) => spot).filter(
        (spot) => faceOf(spot) === face,
      );
      const colored = spots.filter((spot) => suggested.value[spot] !== blank);
      const unconfirmed = colored.filter(
        (spot) => stickers.value[spot] === blank || draft.value.doubtful.includes(spot),
      );
      return { face, blanks: spots.length - colored.length, unconfirmed: unconfirmed.length };
    }),
  );

  const verdict = computed(() =>
    stickers.value.includes(blank) ? undefined : qt.check(stickers.value, { format: "colors" }),
  );

  const readiness = computed<Readiness>(() => {
    if (verdict.value?.solvable === false) return { stage: "impossible", verdict: verdict.value };
    if (!verdict.value || progress.value.some(({ unconfirmed }) => unconfirmed > 0))
      return { stage: "unfinished" };
    const { scheme } = qt.parseCube(stickers.value, { format: "colors" });
    const known = [nameOfScheme(qt.cube().scheme), draft.value.acceptedScheme];
    return known.includes(nameOfScheme(scheme))
      ? { stage: "ready" }
      : { stage: "unusual-scheme", scheme };
  });

  const set = (changes: Partial<Draft>) => void draft.update((now) => ({ ...now, ...changes }));

  /** Never stored: no later visit and no other tab may turn the camera on. Its shots are photos. */
  const isFilming = signal(false);

  function setWay(way: Way): void {
    batch(() => {
      isFilming.value = way === "camera";
      set({ way: way === "camera" ? "photos" : way });
    });
  }

  /** A change that can be undone. Stickers of the other size go into that size's painting. */
  function edit(given: Partial<Painting>): void {
    // A cube prints one center in lower case where its text could be taken for another format.
    const changes = { ...given, ...(given.stickers && { stickers: given.stickers.toUpperCase() }) };
    draft.update((before) => {
      const now = withSize(before, sizeOf({ ...before, ...changes }));
      const next = { ...now, ...changes };
      const isSame = next.stickers === now.stickers && next.doubtful.length === now.doubtful.length;
      const earlier = [...now.earlier, paintingIn(now)].slice(-mostUndone);
      return isSame ? next : { ...next, earlier };
    });
  }

  const lastEditIn = (now: Draft) =>
    now.earlier.findLastIndex((old) => sizeOf(old) === sizeOf(now));

  function undo(): void {
    draft.update((now) => {
      const at = lastEditIn(now);
      return at < 0 ? now : { ...now, ...now.earlier[at], earlier: now.earlier.toSpliced(at, 1) };
    });
  }

  const asFace = (face: number) => faceOrder.find((each) => each === face) ?? faceOrder[0];

  function paint(spot: number, letter: string): void {
    const now = draft.value;
    edit({
      stickers: now.stickers.slice(0, spot) + letter + now.stickers.slice(spot + 1),
      doubtful: now.doubtful.filter((each) => each !== spot),
      face: asFace(faceOf(spot)),
    });
  }

  /** The user says that their cube shows this face, suggestions and all. */
  function confirm(face: number): void {
    const confirmed = Array.from(stickers.value, (letter, spot) =>
      faceOf(spot) === face ? suggested.value.charAt(spot) : letter,
    );
    const doubtful = draft.value.doubtful.filter((spot) => faceOf(spot) !== face);
    edit({ stickers: confirmed.join(""), doubtful });
  }

  /** Takes a pasted state, mistakes and all where it can. Gives the reason if it cannot. */
  function enterText(text: string): string | undefined {
    const cube = attempt(() => qt.parseCube(text));
    const letters =
      cube instanceof QuarterturnError
        ? tools.colorsAsTyped(text.slice(0, 5000))
        : cube.toString("colors");
    if (letters.length !== 24 && letters.length !== 54) {
      return cube instanceof QuarterturnError ? cube.message : t("entry.otherSize");
    }
    edit({ stickers: letters, doubtful: [] });
    return undefined;
  }

  return {
    painting: computed(() => paintingIn(draft.value)),
    size,
    suggested,
    isContradictory,
    progress,
    readiness,
    way: computed<Way>(() => (isFilming.value ? "camera" : draft.value.way)),
    pasted: computed(() => draft.value.pasted),
    canUndo: computed(() => lastEditIn(draft.value) >= 0),
    setSize: (chosen: number) => void draft.update((now) => withSize(now, chosen)),
    setWay,
    stopFilming: () => void (isFilming.value = false),
    setPasted: (pasted: string) => set({ pasted }),
    showFace: (face: number) => set({ face: asFace(face) }),
    acceptScheme: (scheme: FullHold) => set({ acceptedScheme: nameOfScheme(scheme) }),
    edit,
    undo,
    paint,
    confirm,
    enterText,
  };
}
