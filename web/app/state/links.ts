import * as v from "valibot";
import {
  describeFault,
  guardInto,
  type Fault,
  readScript,
  scriptFields,
  type ScriptText,
} from "../../picture/script.ts";
import { api } from "../engine.ts";
import { notify } from "./notices.ts";
import { blankSession, change, Session, undo } from "./session.ts";

/** The fields that an address gives, in its query or its fragment. */
export function scriptIn(parameters: URLSearchParams): ScriptText | undefined {
  const entries = scriptFields.flatMap((field) =>
    parameters.has(field) ? [[field, parameters.get(field)]] : [],
  );
  return entries.length > 0 ? (Object.fromEntries(entries) as ScriptText) : undefined;
}

/** Shows a link's cube. A faulty field is left out and reported, but faulty moves are kept to be mended. */
export function openScript(text: ScriptText): void {
  const faults: Fault[] = [];
  const { start } = readScript(api, text, guardInto(faults));
  const sound = Object.entries(text)
    .filter(([field]) => field === "alg" || !faults.some(({ attribute }) => attribute === field))
    .map(([field, value]) => [
      field,
      ["alg", "setup", "state"].includes(field) ? value : value.trim().toLowerCase(),
    ])
    .filter(([, value]) => value !== "");
  change(v.parse(Session, { ...blankSession, ...Object.fromEntries(sound), size: start.size }), {
    to: text.alg && text.anchor === "end" ? "start" : "end",
  });
  const mistakes = faults.filter(({ attribute }) => attribute !== "alg").map(describeFault);
  notify({
    text:
      mistakes.length > 0
        ? `Part of this link could not be used. ${mistakes.join(" ")}`
        : "Opened the link.",
    isLasting: mistakes.length > 0,
    action: { label: "Undo", run: undo },
  });
}
