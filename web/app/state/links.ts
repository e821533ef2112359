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
import { messageOf } from "../ui/words.ts";
import { parametersOf } from "./address.ts";
import { foreignScript } from "./foreign-links.ts";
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

/** Opens a text that is a link to a cube, ours or another site's, and says whether it was. */
export function openLink(text: string): boolean {
  if (!/^\s*(https?:\/\/|[\w.]*(twizzle|cubing)\.net\/)\S+\s*$/i.test(text)) return false;
  try {
    const url = new URL(text.trim().replace(/^(?!https?:)/i, "https://"));
    const script = foreignScript(url) ?? scriptIn(parametersOf(url));
    if (script) openScript(script);
    return script !== undefined;
  } catch (error) {
    notify({ text: `This link cannot be opened. ${messageOf(error)}` });
    return true;
  }
}

/** A link can be pasted anywhere on the page, into a text box too. */
export function openPastedLinks(): void {
  addEventListener("paste", (event) => {
    if (!openLink(event.clipboardData?.getData("text") ?? "")) return;
    event.preventDefault();
    location.hash = "workspace=play";
  });
}

/** What differs from a blank session, as attributes or link parameters. */
export function fieldsOf(given: Session): [name: string, value: string][] {
  return scriptFields
    .filter((field) => given[field] !== blankSession[field])
    .map((field) => [field, String(given[field])]);
}
