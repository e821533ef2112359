import type { Message } from "../../engine/toolkit.ts";
import { say } from "./say.ts";

/** An estimate, rounded so that it does not claim to be more. */
export function duration(seconds: number): Message {
  if (seconds < 12.5) return say("duration.seconds", { count: Math.max(Math.round(seconds), 1) });
  if (seconds < 90) return say("duration.seconds", { count: 5 * Math.round(seconds / 5) });
  if (seconds < 90 * 60) return say("duration.minutes", { count: Math.round(seconds / 60) });
  return say("duration.hours", { count: Math.round(seconds / 3600) });
}
