import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { mistakes, seeded } from "../../bench/mistakes.js";
import { english } from "../../web/app/locales/en/index.ts";
import { createText } from "../../web/app/locales/text.ts";
import { createDraft, faceOrder } from "../../web/app/state/draft.ts";
import { loadToolkit } from "../../web/engine/toolkit.ts";

const { qt, tools } = await loadToolkit();

function freshDraft(size) {
  const shared = (_, initial) => {
    const state = signal(initial);
    return Object.assign(state, { update: (change) => (state.value = change(state.peek())) });
  };
  const draft = createDraft({ qt, tools, t: createText("en", english), storage: { shared } });
  draft.setSize(size);
  return draft;
}

/**
 * Goes through the faces in the page's order. A sticker that is blank, or suggested in another color
 * than the cube `seen` has, is painted as in `painted`. Then the face is confirmed.
 */
function enter(draft, painted, seen = painted, faces = faceOrder) {
  const area = painted.length / 6;
  for (const face of faces) {
    const spots = Array.from({ length: area }, (_, cell) => face * area + cell);
    const needsPaint = (spot) =>
      draft.painting.value.stickers[spot] === "?"
        ? draft.suggested.value[spot] !== seen[spot]
        : draft.painting.value.stickers[spot] !== painted[spot];
    for (let spot; (spot = spots.find(needsPaint)) !== undefined;) draft.paint(spot, painted[spot]);
    draft.confirm(face);
  }
}

const reported = "BYYYWOBWRYBGWRWBGYWBGBGGGWWOORGYORRBOGOYOYWRWORYRBORBG";

test("a slip that could be completed into another cube is repaired instead", () => {
  const draft = freshDraft(3);
  const slipped = [...reported].with(5, "R").join("");
  enter(draft, slipped, reported, faceOrder.slice(0, 5));
  expect(draft.readiness.value.stage).toBe("unfinished");
  enter(draft, slipped, reported, faceOrder.slice(5));
  expect(draft.readiness.value.verdict.repairs[0].state).toBe(reported);
});

test("a twisted pocket cube gets no invented scheme", () => {
  const [draft, twisted] = [freshDraft(2), "GYYWBRBWBRRRGYGBYOWWGOOO"];
  for (const face of faceOrder) {
    expect(draft.readiness.value.stage).toBe("unfinished");
    enter(draft, twisted, twisted, [face]);
  }
  expect(draft.readiness.value.verdict.problems[0].code).toBe("twisted-corner");
});

test("suggestions that a correction takes away are counted as blanks", () => {
  const draft = freshDraft(3);
  enter(draft, reported, reported, faceOrder.slice(0, 5));
  expect(draft.progress.value.at(-1)).toEqual({ face: 3, blanks: 0, unconfirmed: 8 });
  draft.paint(27, "W");
  expect(draft.isContradictory.value).toBe(true);
  expect(draft.progress.value.at(-1)).toEqual({ face: 3, blanks: 7, unconfirmed: 0 });
});

test.each([2, 3])("an unusual scheme of size %i is asked about once", (size) => {
  const draft = freshDraft(size);
  const japanese = (alg) => qt.cube(size, { scheme: "japanese" }).apply(alg).toString("colors");
  draft.enterText(japanese("R U"));
  expect(draft.readiness.value.stage).toBe("unusual-scheme");
  draft.acceptScheme(draft.readiness.value.scheme);
  draft.enterText(japanese("x F"));
  expect(draft.readiness.value.stage).toBe("ready");
});

test("what a scan is unsure of waits to be confirmed too", () => {
  const draft = freshDraft(3);
  draft.edit({ stickers: reported, doubtful: [10] });
  expect(draft.readiness.value.stage).toBe("unfinished");
  draft.confirm(1);
  expect(draft.readiness.value.stage).toBe("ready");
});

test("each size keeps its own painting and its own Undo", () => {
  const draft = freshDraft(3);
  draft.paint(0, "R");
  draft.setSize(2);
  expect(draft.canUndo.value).toBe(false);
  draft.paint(0, "B");
  draft.setSize(3);
  expect(draft.painting.value.stickers[0]).toBe("R");
  draft.undo();
  draft.setSize(2);
  expect(draft.painting.value.stickers[0]).toBe("B");
});

// docs/benchmarks.md has the command for a long run.
const slipCount = Number(process.env.QUARTERTURN_SLIPS ?? 60);

describe.each([2, 3])(`of ${slipCount} slips on size %i that check can see`, (size) => {
  test.each(Object.keys(mistakes))("no %s reaches a solution of another cube", (kind) => {
    const random = seeded(size);
    // A slip of the finger leaves the eyes right; a face that is held wrongly is also seen wrongly.
    const isOfFinger = kind === "miscolored sticker" || kind === "exchanged pair";
    let cube = qt.cube(size);
    for (let slips = 0; slips < slipCount;) {
      cube = cube.apply(Array.from({ length: 15 }, () => "URFDLB"[random(6)]).join(" "));
      const truth = cube.toString("colors");
      const slipped = mistakes[kind]([...truth], random).join("");
      if (qt.check(slipped, { format: "colors" }).solvable) continue;
      slips += 1;
      const draft = freshDraft(size);
      enter(draft, slipped, isOfFinger ? truth : slipped);
      const isRight = draft.painting.value.stickers === truth;
      expect(draft.readiness.value.stage, slipped).toBe(isRight ? "ready" : "impossible");
    }
  });
});
