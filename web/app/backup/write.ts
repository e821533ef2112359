import { macrosFormat } from "../macros/macro-file.ts";
import { createMacros } from "../macros/macro-store.ts";
import type { Site } from "../site.ts";
import { seal } from "../storage/format.ts";
import { readRecords, readValues } from "../storage/wholesale.ts";
import { drillSession, drillsFormat } from "../times/drill-choices.ts";
import { createSessions, sessionsFormat } from "../times/sessions.ts";
import { createSolveBook } from "../times/solve-book.ts";
import { type Backup, backupFormat, copiedShelves } from "./file.ts";
import { packPhotos } from "./photos.ts";

const keptApart = [macrosFormat, sessionsFormat, drillsFormat].map(({ name }) => name);

async function byName<Value>(names: readonly string[], read: (name: string) => Promise<Value>) {
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await read(name)] as const)),
  );
}

/** Where the browser keeps nothing, the macros and times that are in memory are still saved. */
function storedValues(): Record<string, unknown> {
  try {
    return readValues();
  } catch {
    return {};
  }
}

export async function writeBackup({ storage, store }: Site): Promise<string> {
  const timerSessions = store(createSessions).all.peek();
  const { allOf } = store(createSolveBook);
  const sessionIds = [...timerSessions.map(({ id }) => id), drillSession];
  const backup = {
    savedAt: new Date().toISOString(),
    macros: store(createMacros).all.peek(),
    timerSessions,
    solves: await byName(sessionIds, async (id) => [...(await allOf(id))]),
    drills: storage.slot(drillsFormat).read(),
    values: Object.fromEntries(
      Object.entries(storedValues()).filter(([name]) => !keptApart.includes(name)),
    ),
    records: await byName(copiedShelves, (name) => readRecords(name).catch(() => ({}))),
    photos: await packPhotos(storage),
  } satisfies Backup;
  return JSON.stringify(seal(backupFormat, backup));
}
