// The timer's sessions, and which of them this tab is in.

import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Site } from "../site.ts";
import { createSolveBook } from "./solve-book.ts";

const TimerSession = v.object({
  id: v.string(),
  /** Empty for one that is named after its size. */
  name: v.string(),
  /** As csTimer calls its kinds of scramble: "333", "444wca", "pyrso". */
  puzzle: v.string(),
});
export type TimerSession = v.InferOutput<typeof TimerSession>;

export const sessionsFormat = { name: "timer-sessions", schema: v.array(TimerSession) };

export const longestSessionName = 80;

/** Undefined for a puzzle that is no cube of ours. */
export const sizeOfPuzzle = (puzzle: string) =>
  Number(/^([2-7])\1\1/.exec(puzzle)?.[1]) || undefined;
export const puzzleOfSize = (size: number) =>
  ({ 2: "222so", 3: "333" })[size] ?? `${size * 111}wca`;

/** Its id is the same in every tab, so that two of them never make two. */
const firstOfSize = (size: number): TimerSession => ({
  id: `size-${size}`,
  name: "",
  puzzle: puzzleOfSize(size),
});

export function createSessions({ t, storage, notices, store }: Site) {
  const book = store(createSolveBook);
  const stored = storage.shared<TimerSession[]>(sessionsFormat, [firstOfSize(3)]);
  const chosen = storage.perTab({ name: "timer-session", schema: v.string() }, "");
  const all = computed(() => (stored.value.length > 0 ? stored.value : [firstOfSize(3)]));
  const current = computed(
    () => all.value.find(({ id }) => id === chosen.value) ?? all.value[0] ?? firstOfSize(3),
  );

  const nameOf = ({ name, puzzle }: TimerSession) => {
    const size = sizeOfPuzzle(puzzle);
    return name || (size ? t("common.size", { size }) : puzzle);
  };
  const choose = (id: string) => void chosen.update(() => id);

  function keep(session: TimerSession): TimerSession {
    stored.update((now) => {
      const before = now.length > 0 ? now : all.peek();
      const at = before.findIndex(({ id }) => id === session.id);
      return at < 0 ? [...before, session] : before.with(at, session);
    });
    return session;
  }

  const create = (name: string, puzzle: string) =>
    keep({
      id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
      name: name.slice(0, longestSessionName),
      puzzle,
    });

  function chooseSize(size: number): void {
    choose(
      (
        all.peek().findLast(({ puzzle }) => sizeOfPuzzle(puzzle) === size) ??
        keep(firstOfSize(size))
      ).id,
    );
  }

  async function remove(session: TimerSession): Promise<void> {
    const solves = await book.allOf(session.id);
    stored.update((now) => now.filter(({ id }) => id !== session.id));
    const removal = book.replaceAll(session.id, () => []);
    async function bringBack(): Promise<void> {
      await removal;
      await book.replaceAll(session.id, (since) => [...solves, ...since]);
      choose(keep(session).id);
    }
    notices.notify({
      text: t("sessions.deleted", { name: nameOf(session), count: solves.length }),
      isLasting: solves.length > 0,
      action: { label: t("common.undo"), run: () => void bringBack() },
    });
  }

  return { all, current, nameOf, choose, chooseSize, keep, create, remove };
}
