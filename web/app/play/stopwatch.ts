import { batch, computed, effect, signal } from "@preact/signals";
import type { Site } from "../site.ts";
import type { Session } from "../state/session-format.ts";

export type Clock =
  { phase: "off" | "armed" } | { phase: "running"; since: number } | { phase: "done"; ms: number };

/**
 * Times one scramble, solved by hand. It holds only for the session that it last saw, so any other
 * change to the cube (Undo, a link, typing, rewinding, the solver) puts it away.
 */
export function createStopwatch({ session, tools }: Site) {
  const attempt = signal<{ clock: Clock; session: Session } | undefined>(undefined);
  const clock = computed<Clock>(() => attempt.value?.clock ?? { phase: "off" });
  const keep = (next: Clock) => (attempt.value = { clock: next, session: session.present.peek() });

  effect(() => {
    const { script, position } = session.present.value;
    const known = attempt.value;
    if (!known) return;
    // A finished solve can be replayed with its time in view.
    const isInPlace = known.session.position === position || known.clock.phase === "done";
    if (known.session.script !== script || !isInPlace) attempt.value = undefined;
  });

  /** Makes a change that is only a look at the cube, and leaves the clock alone. */
  function across(change: () => void): void {
    batch(() => {
      const before = clock.peek();
      change();
      keep(before);
    });
  }

  function noteTurn({ move, time }: { move: string; time: number }, record: () => void): void {
    batch(() => {
      const before = clock.peek();

      record();
      if (before.phase === "off" || before.phase === "done") return;
      const isRotation = tools.isRotation(move, session.script.peek().size);
      const since = before.phase === "running" ? before.since : time;
      if (isRotation) keep(before);
      else if (session.shown.peek().isSolved()) keep({ phase: "done", ms: time - since });
      else keep({ phase: "running", since });
    });
  }

  return { clock, arm: () => keep({ phase: "armed" }), across, noteTurn };
}
