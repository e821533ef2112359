import { useEffect, useState } from "preact/hooks";
import { useStore, useText } from "../ui/use-site.ts";
import { createStopwatch } from "./stopwatch.ts";

function spelled(ms: number, digits: number): string {
  const minutes = Math.floor(ms / 60_000);
  const seconds = (Math.floor((ms % 60_000) / 10 ** (3 - digits)) / 10 ** digits).toFixed(digits);
  return `${minutes}:${seconds.padStart(3 + digits, "0")}`;
}

export function TimerDisplay() {
  const t = useText();
  const now = useStore(createStopwatch).clock.value;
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
    <span role="timer" aria-label={t("play.timer")} class={`timer ${now.phase}`}>
      {now.phase === "done"
        ? t("play.solvedInTime", { time: spelled(now.ms, 2) })
        : spelled(now.phase === "running" ? Math.max(0, time - now.since) : 0, 1)}
    </span>
  );
}
