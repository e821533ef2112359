// Macros, times and own sequences are added to those that are here. The rest takes their like's place.

import { createMacros } from "../macros/macro-store.ts";
import { pictureFormat } from "../scan/album.ts";
import type { Site } from "../site.ts";
import { restoredFormat } from "../storage/restored.ts";
import { writeRecords, writeValues } from "../storage/wholesale.ts";
import { drillsFormat } from "../times/drill-choices.ts";
import { createSessions } from "../times/sessions.ts";
import { createSolveBook } from "../times/solve-book.ts";
import type { Backup } from "./file.ts";
import { unpackPhotos } from "./photos.ts";

async function addTimes({ store }: Site, { timerSessions, solves }: Backup): Promise<boolean> {
  const sessions = store(createSessions);
  for (const session of timerSessions) {
    const known = sessions.all.peek().find(({ id }) => id === session.id);
    if (!known?.name) sessions.keep(session);
  }
  const written = Object.entries(solves).map(([session, saved]) =>
    store(createSolveBook).replaceAll(session, (own) => {
      const byId = new Map([...saved, ...own].map((solve) => [solve.id, solve]));
      return [...byId.values()].sort((a, b) => a.id - b.id);
    }),
  );
  return (await Promise.all(written)).every(Boolean);
}

function addDrills({ storage }: Site, { drills }: Backup): boolean {
  const slot = storage.slot(drillsFormat);
  return !drills || slot.write({ ...drills, own: { ...drills.own, ...slot.read()?.own } });
}

/** The page must be reloaded afterwards. Restoring the same file again adds nothing. */
export async function restore(site: Site, backup: Backup): Promise<void> {
  const { t, storage, session, store } = site;
  const photos = await unpackPhotos(backup.photos).catch(() => {
    throw new Error(t("backup.badPhoto"));
  });
  const isStored =
    store(createMacros).add(backup.macros).isStored &&
    addDrills(site, backup) &&
    (await addTimes(site, backup)) &&
    (await storage.shelf(pictureFormat).write(photos));
  if (!isStored) throw new Error(t("backup.noRoom"));
  if ("session" in backup.values) session.reset(); // so that Undo leads back to the present cube
  try {
    for (const [name, records] of Object.entries(backup.records)) await writeRecords(name, records);
    writeValues(backup.values);
  } catch {
    throw new Error(t("backup.noRoom"));
  }
  storage.tabSlot(restoredFormat).write(true);
}
