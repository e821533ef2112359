// Stored values as they lie, each still sealed with its version, for backups.

import { createStore, entries, setMany } from "idb-keyval";
import { parsed } from "./slot.ts";

const prefix = "quarterturn.";
const databaseOf = (name: string) => createStore(prefix + name, "records");

/** By name. What is no JSON stays text. */
export function readValues(): Record<string, unknown> {
  const keys = Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? "");
  return Object.fromEntries(
    keys
      .filter((key) => key.startsWith(prefix))
      .map((key) => {
        const text = localStorage.getItem(key) ?? "";
        return [key.slice(prefix.length), parsed(text) ?? text];
      }),
  );
}

/** This tab's own values make way, so that it starts from these after a reload. */
export function writeValues(values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    sessionStorage.removeItem(prefix + name);
  }
}

export const readRecords = async (name: string): Promise<Record<string, unknown>> =>
  Object.fromEntries(await entries<string, unknown>(databaseOf(name)));

export const writeRecords = (name: string, records: Record<string, unknown>) =>
  setMany(Object.entries(records), databaseOf(name));
