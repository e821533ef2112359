// The solves of each session, in IndexedDB.
//
// A new or changed solve is a record of its own, written without reading anything: no reload and no
// other tab can lose it. Once there are many, they are gathered into bundles, which open faster.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Site } from "../site.ts";
import type { Solve } from "./solve.ts";

const bundleSize = 5000;
const mostLoose = 500;

/** By hand, because a schema for each of 100,000 solves would be felt. */
function isSolve(given: unknown): boolean {
  const { id, at, ms, penalty, isDnf, scramble, note } = (given ?? {}) as Partial<Solve>;
  return (
    typeof id === "number" &&
    typeof at === "number" &&
    typeof ms === "number" &&
    typeof penalty === "number" &&
    typeof isDnf === "boolean" &&
    typeof scramble === "string" &&
    typeof note === "string"
  );
}

export const Solves = v.custom<Solve[]>((given) => Array.isArray(given) && given.every(isSolve));

const Change = v.object({
  solves: Solves,
  /** The ids of solves that are deleted. */
  gone: v.array(v.number()),
});
type Change = v.InferOutput<typeof Change>;

/** Each change takes the place of what came before it. */
function afterChanges(solves: readonly Solve[], changes: readonly Change[]): Solve[] {
  const latest = new Map<number, Solve | undefined>();
  for (const change of changes) {
    for (const solve of change.solves) latest.set(solve.id, solve);
    for (const id of change.gone) latest.set(id, undefined);
  }
  const added = [...latest.values()].filter((solve) => solve !== undefined);
  const lastId = solves.at(-1)?.id ?? -Infinity;
  const isAppending = [...latest.keys()].every((id) => id > lastId);
  const byId = (a: Solve, b: Solve) => a.id - b.id;
  if (isAppending) return solves.concat(added.sort(byId));
  return solves
    .filter(({ id }) => !latest.has(id))
    .concat(added)
    .sort(byId);
}

const isLoose = (key: string) => key.includes("/solve/");

function solvesIn(records: Map<string, Change>): Solve[] {
  const [bundles, loose]: [Solve[][], Change[]] = [[], []];
  for (const [key, record] of records) {
    if (isLoose(key)) loose.push(record);
    else bundles.push(record.solves);
  }
  return afterChanges(Array<Solve>().concat(...bundles), loose);
}

export function createSolveBook({ storage }: Pick<Site, "storage">) {
  const shelf = storage.shelf<Change>({ name: "solves", schema: Change });
  /** `solves` is undefined until they have been read. `changes` are those made since a reading began. */
  const opened = new Map<
    string,
    { solves: Signal<readonly Solve[] | undefined>; changes?: Change[] | undefined }
  >();
  let lastGivenId = 0;
  const otherTabs = new BroadcastChannel("quarterturn.solves");

  /** A page that is reloaded while its database is still opening has not written to it. */
  const unsaved = storage.tabSlot({ name: "unsaved-solves", schema: v.record(v.string(), Change) });
  async function store(key: string, change: Change): Promise<void> {
    if (!(await shelf.write([[key, change]]))) return;
    const { [key]: latest, ...others } = unsaved.read() ?? {};
    if (JSON.stringify(latest) === JSON.stringify(change)) unsaved.write(others);
  }
  for (const [key, change] of Object.entries(unsaved.read() ?? {})) void store(key, change);

  async function read(session: string): Promise<void> {
    const entry = opened.get(session);
    if (!entry) return;
    const changes = (entry.changes = []);
    const records = await shelf.read(`${session}/`);
    if (entry.changes !== changes) return;
    entry.solves.value = afterChanges(solvesIn(records), changes);
    entry.changes = undefined;
    if ([...records.keys()].filter(isLoose).length > mostLoose)
      setTimeout(() => void rewrite(session, (all) => all), 1000);
  }

  function solvesOf(session: string): Signal<readonly Solve[] | undefined> {
    const known = opened.get(session);
    if (known) return known.solves;
    const solves = signal<readonly Solve[] | undefined>(undefined);
    opened.set(session, { solves });
    void read(session);
    return solves;
  }

  function show(session: string, change: Change): void {
    const entry = opened.get(session);
    const now = entry?.solves.peek();
    entry?.changes?.push(change);
    if (entry && now) entry.solves.value = afterChanges(now, [change]);
  }

  function record(session: string, id: number, change: Change): void {
    const key = `${session}/solve/${id}`;
    unsaved.write({ ...unsaved.read(), [key]: change });
    void store(key, change);
    show(session, change);
    otherTabs.postMessage({ session, change });
  }

  /** Puts all of a session into bundles. Says whether that worked. */
  function rewrite(
    session: string,
    change: (solves: Solve[]) => readonly Solve[],
  ): Promise<boolean> {
    return shelf.rewrite(`${session}/`, function* (records) {
      const solves = change(solvesIn(records));
      for (const key of records.keys()) yield [key, undefined];
      for (let at = 0; at < solves.length; at += bundleSize) {
        const key = `${session}/bundle/${String(at).padStart(9, "0")}-${Date.now()}`;
        yield [key, { solves: solves.slice(at, at + bundleSize), gone: [] }];
      }
    });
  }

  /** For many solves at once. */
  async function replaceAll(
    session: string,
    change: (solves: Solve[]) => readonly Solve[],
  ): Promise<boolean> {
    const isStored = await rewrite(session, change);
    if (isStored) await read(session);
    otherTabs.postMessage({ session });
    return isStored;
  }

  otherTabs.addEventListener(
    "message",
    ({ data }: MessageEvent<{ session: string; change?: Change }>) => {
      if (data.change) show(data.session, data.change);
      else void read(data.session);
    },
  );
  // A page that was asleep in the back-forward cache has missed those messages.
  addEventListener("pageshow", ({ persisted }) => {
    for (const session of persisted ? opened.keys() : []) void read(session);
  });

  const save = (session: string, solve: Solve) =>
    record(session, solve.id, { solves: [solve], gone: [] });

  return {
    solvesOf,
    save,
    add(session: string, solve: Omit<Solve, "id">): void {
      const last = solvesOf(session).peek()?.at(-1)?.id ?? 0;
      lastGivenId = Math.max(Date.now(), Math.floor(last) + 1, lastGivenId + 1);
      save(session, { ...solve, id: lastGivenId });
    },
    remove: (session: string, { id }: Solve) => record(session, id, { solves: [], gone: [id] }),
    /** All that is stored, or in memory only where nothing can be. */
    allOf: async (session: string): Promise<readonly Solve[]> =>
      opened.get(session)?.solves.peek() ?? solvesIn(await shelf.read(`${session}/`)),
    replaceAll,
  };
}
