import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { notify } from "./notices.ts";

/** docs/storage.md describes the format. A change to any schema needs a new version and a migration. */
const version = 1;
const Envelope = v.object({ version: v.number(), data: v.unknown() });

let hasWarned = false;

function warnOfNoStorage(): void {
  if (hasWarned) return;
  hasWarned = true;
  notify({
    text: "This browser's storage is full or turned off. Everything works, but a reload will forget it.",
    isLasting: true,
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One value in localStorage. It never overwrites what it does not understand. */
export class Slot<T> {
  readonly key: string;

  constructor(
    readonly name: string,
    readonly schema: v.GenericSchema<unknown, T>,
  ) {
    this.key = `quarterturn.${name}`;
  }

  /** Undefined if there is nothing usable. */
  read(): T | undefined {
    return this.#inspect().value;
  }

  /** Says whether the data is now in storage. */
  write(data: T): boolean {
    try {
      if (!this.#inspect().isWritable) return false;
      localStorage.setItem(this.key, JSON.stringify({ version, data }));
      return true;
    } catch {
      warnOfNoStorage();
      return false;
    }
  }

  #hasToldOfNewer = false;

  #inspect(): { value?: T; isWritable: boolean } {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return { isWritable: true };
      const envelope = v.safeParse(Envelope, parsed(text));
      if (envelope.success && envelope.output.version > version) {
        if (!this.#hasToldOfNewer) {
          notify({
            text: "A newer Quarterturn saved data here. It is left as it is, so changes to it are not saved. Reload to update.",
            isLasting: true,
          });
        }
        this.#hasToldOfNewer = true;
        return { isWritable: false };
      }
      const data = envelope.success ? v.safeParse(this.schema, envelope.output.data) : envelope;
      if (data.success) return { value: data.output, isWritable: true };
      localStorage.setItem(`${this.key}.damaged.${Date.now()}`, text);
      localStorage.removeItem(this.key);
      notify({
        text: "Some saved data was damaged. A copy is kept aside in this browser's storage.",
        isLasting: true,
      });
      return { isWritable: true };
    } catch {
      warnOfNoStorage();
      return { isWritable: false };
    }
  }
}

/** A signal that survives a reload. `forStorage` may leave out what is too large to keep. */
export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  forStorage = (value: T) => value,
): Signal<T> {
  const slot = new Slot(name, schema);
  const state = signal(slot.read() ?? initial);
  let saved = state.peek();
  state.subscribe((value) => {
    if (value !== saved) slot.write(forStorage(value));
    saved = value;
  });
  return state;
}
