// The one cube that all workspaces share, with its history.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { Cube } from "../../engine/cube.ts";
import type { QuarterturnError } from "../../engine/errors.ts";
import { attempt, plain } from "../../engine/results.ts";
import { guardInto, readScript, type Fault } from "../../picture/script.ts";
import { api } from "../engine.ts";
import { stored } from "./storage.ts";

/** The element's attributes of the same names. */
export const Session = v.object({
  size: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(7)),
  state: v.string(),
  setup: v.string(),
  alg: v.string(),
  dialect: v.picklist(["standard", "lowercase-inverse", "colors"]),
  anchor: v.picklist(["start", "end"]),
  top: v.string(),
  right: v.string(),
});
export type Session = v.InferOutput<typeof Session>;

export const blankSession: Session = {
  size: 3,
  state: "",
  setup: "",
  alg: "",
  dialect: "standard",
  anchor: "start",
  top: "",
  right: "",
};

const History = v.object({ past: v.array(Session), present: Session, future: v.array(Session) });
const longestHistory = 500;
const storedCharacters = 300_000;
const typingPauseMs = 1500;

/** As many of the first sessions as storage has room for. */
function fitting(sessions: Session[]): Session[] {
  let room = storedCharacters;
  return sessions.filter(
    ({ state, setup, alg }) => (room -= state.length + setup.length + alg.length + 120) > 0,
  );
}

/** `past` and `future` both begin with the session nearest to the present. */
const history = stored(
  "cube",
  History,
  { past: [], present: blankSession, future: [] },
  ({ past, present, future }) => ({
    past: fitting(past),
    present,
    future: fitting(future),
  }),
);

export const session = computed(() => history.value.present);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** Where on the timeline Play should stand after a change. */
export type Cue = "start" | "end" | "stay" | { playFrom: number };
export const cue = signal<{ to: Cue }>({ to: "end" });

let lastTypedAt = -Infinity;

/** Makes a change that can be undone. Keystrokes in quick succession count as one. */
export function change(
  changes: Partial<Session>,
  { to = "end", isTyping = false }: { to?: Cue; isTyping?: boolean } = {},
): void {
  const { past, present } = history.peek();
  const next = { ...present, ...changes };
  const continues = isTyping && performance.now() - lastTypedAt < typingPauseMs;
  lastTypedAt = isTyping ? performance.now() : -Infinity;
  batch(() => {
    cue.value = { to };
    if (JSON.stringify(next) === JSON.stringify(present)) return;
    history.value = {
      past: continues ? past : [present, ...past].slice(0, longestHistory),
      present: next,
      future: [],
    };
  });
}

/** Starts again from these stickers. */
export function setCube(cube: Cube): void {
  const { dialect } = session.peek();
  change({
    ...blankSession,
    size: cube.size,
    state: cube.toString("colors"),
    dialect: dialect === "colors" && !cube.hold ? "standard" : dialect,
  });
}

function travel(from: "past" | "future", to: "past" | "future"): void {
  const now = history.peek();
  const [present, ...rest] = now[from];
  if (!present) return;
  lastTypedAt = -Infinity;
  batch(() => {
    cue.value = { to: "end" };
    history.value = { ...now, present, [from]: rest, [to]: [now.present, ...now[to]] };
  });
}

export const undo = () => {
  travel("past", "future");
};
export const redo = () => {
  travel("future", "past");
};

export interface Reading {
  /** The session, with `alg` cut short before its error if it has one. */
  playable: Session;
  start: Cube;
  end: Cube;
  error: QuarterturnError | undefined;
  faults: Fault[];
}

export function read(given: Session): Reading {
  const faults: Fault[] = [];
  const script = readScript(api, { ...given, size: String(given.size) }, guardInto(faults));
  const error = faults.find(({ attribute }) => attribute === "alg")?.error;
  if (error?.code === "limit" && error.start === undefined && given.anchor === "start") {
    // Too many moves to play, but their result can still be shown.
    const result = attempt(() =>
      new Cube(api, script.start).apply(given.alg, { dialect: given.dialect }),
    );
    if (result instanceof Cube) {
      return {
        ...read({ ...blankSession, size: result.size, state: result.toString("colors") }),
        error,
        faults,
      };
    }
  }
  if (error) {
    const before = read({
      ...given,
      alg: error.start ? given.alg.slice(0, error.start) : "",
      dialect: error.code === "no-centers" || given.alg === "" ? "standard" : given.dialect,
    });
    return { ...before, error, faults };
  }
  const end = plain(api.applyMoves(script.start, script.moves, false));
  return {
    playable: given,
    start: new Cube(api, script.start),
    end: new Cube(api, end),
    error,
    faults,
  };
}

export const reading = computed(() => read(session.value));
