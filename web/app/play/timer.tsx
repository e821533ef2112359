import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

type Timer =
  { phase: "off" | "armed" } | { phase: "running"; since: number } | { phase: "done"; ms: number };

const timer = signal<Timer>({ phase: "off" });

export const stopwatch = {
  arm: () => (timer.value = { phase: "armed" }),
  clear: () => (timer.value = { phase: "off" }),
  /** Rotations are only a look at the cube, and leave the clock alone. */
  noteTurn(move: string) {
    if (timer.value.phase === "armed" && !/^[xyz]/.test(move))
      timer.value = { phase: "running", since: performance.now() };
  },
  noteSolved() {
    if (timer.value.phase === "running")
      timer.value = { phase: "done", ms: performance.now() - timer.value.since };
  },
};

function spelled(ms: number, digits: number): string {
  const minutes = Math.floor(ms / 60_000);
  const seconds = (Math.floor((ms % 60_000) / 10 ** (3 - digits)) / 10 ** digits).toFixed(digits);
  return `${minutes}:${seconds.padStart(3 + digits, "0")}`;
}

export function TimerDisplay() {
  const now = timer.value;
  const [time, setTime] = useState(0);
  useEffect(() => {
    if (now.phase !== "running") return undefined;
    const interval = setInterval(() => {
      setTime(performance.now());
    }, 100);
    return () => {
      clearInterval(interval);
    };
  }, [now]);

  if (now.phase === "off") return null;
  return (
    <span role="timer" aria-label="Timer" class={`timer ${now.phase}`}>
      {now.phase === "done"
        ? `Solved in ${spelled(now.ms, 2)}`
        : spelled(now.phase === "running" ? Math.max(0, time - now.since) : 0, 1)}
    </span>
  );
}
