// From a link's parameters to the shared cube and the Lab's inputs, and back.

import * as v from "valibot";
import {
  guardInto,
  type Fault,
  readIndex,
  readScript,
  scriptFields,
  type ScriptText,
} from "../../picture/script.ts";
import type { Text } from "../locales/text.ts";
import type { Site } from "../site.ts";
import { defaultLook } from "./appearance.ts";
import { type ToolName, labTools } from "./lab-inputs.ts";
import { playbackOf } from "./playback.ts";
import {
  blankScript,
  LookSettings,
  ScriptFields,
  type Session,
  sessionOf,
} from "./session-format.ts";

/** A link's parameters, or an element's attributes. */
export type Fields = Record<string, string>;

const lookFields = Object.keys(defaultLook) as (keyof LookSettings)[];

const isCheckedField = (name: string): name is "size" | "dialect" | "anchor" | "index" =>
  ["size", "dialect", "anchor", "index"].includes(name);

function pick(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
}

const quoted = (text: string) => JSON.stringify(text.slice(0, 24));

export const hasCube = (fields: Fields) => scriptFields.some((name) => name in fields);

function faultInWords(t: Text, fields: Fields, { attribute: name = "", error }: Fault): string {
  const { code, message: cause, start } = error;
  if (start !== undefined) return t("link.faultAt", { name, character: start + 1, cause });
  // These are checked before they reach the core, in English.
  if (code === "bad-argument" && isCheckedField(name))
    return t(`link.bad.${name}`, { value: quoted(fields[name] ?? "") });
  return t("link.fault", { name, cause });
}

/** A faulty field is left out and reported, but faulty moves are kept to be mended. */
function readSession({ t, tools: { cubeApi } }: Site, fields: Fields, mistakes: string[]): Session {
  const faults: Fault[] = [];
  const guard = guardInto(faults);
  const text: ScriptText = pick(fields, scriptFields);
  const { start } = readScript(cubeApi, text, guard);
  const sound = Object.entries(text)
    .filter(([name]) => name === "alg" || !faults.some(({ attribute }) => attribute === name))
    .map(([name, value]) => [
      name,
      ["alg", "setup", "state"].includes(name) ? value : value.trim().toLowerCase(),
    ])
    .filter(([, value]) => value !== "");
  const script = v.parse(ScriptFields, {
    ...blankScript,
    ...Object.fromEntries(sound),
    size: start.size,
  });
  const index = guard("index", undefined, () => readIndex(fields.index));
  mistakes.push(
    ...faults
      .filter(({ attribute }) => attribute !== "alg")
      .map((fault) => faultInWords(t, fields, fault)),
  );
  // Past every limit on moves, a number only means the end.
  const position =
    index === undefined ? (script.anchor === "end" ? 0 : null) : Math.min(index, 1e9);
  return { ...sessionOf(script), position };
}

function readLook({ t }: Site, fields: Fields, mistakes: string[]): Partial<LookSettings> {
  const sound = Object.entries(pick(fields, lookFields)).flatMap(([name, text]) => {
    const value = text.trim().toLowerCase();
    if (v.is(LookSettings.entries[name as keyof LookSettings], value))
      return [[name, value] as const];
    mistakes.push(t("link.unknownSetting", { name, value: quoted(text) }));
    return [];
  });
  return Object.fromEntries(sound);
}

/** A tool that shows only the hold leaves the shared cube itself alone. */
function openHold(site: Site, fields: Fields, mistakes: string[]): void {
  const { playback, canChangeHold, setHold } = site.session;
  const { start, hold } = playback.peek();
  const state = site.qt.cube(3, { scheme: start.scheme }).toString("colors");
  const linked = readSession(site, { ...pick(fields, ["top", "right"]), state }, mistakes);
  const wanted = playbackOf(site, linked.script).hold;
  const isNew = wanted.top !== hold.top || wanted.right !== hold.right;
  if (isNew && canChangeHold.peek()) setHold(wanted);
}

/**
 * Sets all that the link's screen depends on, and what the link leaves out to how it starts. An
 * address that only names a workspace or a tool is no such link, and changes nothing.
 */
export function openFields(site: Site, fields: Fields, tool?: ToolName): void {
  const { t, session, labInputs, notices } = site;
  const { lang } = fields;
  if (lang !== undefined && !site.languageSetting.followLink(lang))
    notices.notify({ text: t("link.unknownLanguage", { value: quoted(lang) }) });
  const inputs = tool ? pick(fields, Object.keys(labTools[tool].inputs)) : {};
  if (!hasCube(fields) && Object.keys(inputs).length === 0) return;

  const snapshot = () => JSON.stringify([session.present.peek(), tool && labInputs.of(tool)]);
  const before = snapshot();
  const [restoreSession, oldInputs] = [session.bookmark(), tool && labInputs.of(tool)];
  const isUntouched = JSON.stringify([sessionOf({}), tool && labTools[tool].inputs]) === before;
  const mistakes: string[] = [];
  const look = readLook(site, fields, mistakes);
  const shows = tool ? labTools[tool].shows : "cube";
  const isHoldAlone = !scriptFields.some((name) => name in fields && !/top|right/.test(name));
  if (shows === "cube" || !isHoldAlone) {
    session.open({ ...readSession(site, fields, mistakes), look });
  } else {
    if (shows === "hold") openHold(site, fields, mistakes);
    if (Object.keys(look).length > 0) session.amend({ look });
  }
  if (tool) labInputs.replace(tool, inputs);

  if (isUntouched && mistakes.length === 0) return;

  const undo = () => {
    restoreSession();
    if (tool && oldInputs) labInputs.replace(tool, oldInputs);
  };
  notices.notify({
    text:
      mistakes.length > 0 ? t("link.partlyUsed", { causes: mistakes.join(" ") }) : t("link.opened"),
    isLasting: mistakes.length > 0,
    action: snapshot() === before ? undefined : { label: t("common.undo"), run: undo },
  });
}

/** What differs from a blank script, and the position if there are moves. */
export function fieldsOfScript(script: ScriptFields, index: number): Fields {
  const given = scriptFields.filter((name) => script[name] !== blankScript[name]);
  return {
    ...Object.fromEntries(given.map((name) => [name, String(script[name])])),
    ...(script.alg.trim() && { index: String(index) }),
  };
}

/** What differs from the look that the site starts with. */
export function fieldsOfLook(look: LookSettings): Fields {
  const given = lookFields.filter((name) => look[name] !== defaultLook[name]);
  return Object.fromEntries(given.map((name) => [name, look[name]]));
}

/** All that a tool of the Lab shows. */
export function fieldsOfTool({ session, labInputs }: Site, tool: ToolName): Fields {
  const { shows } = labTools[tool];
  const script = session.script.value;
  const { top, right } = session.playback.value.hold;
  return {
    workspace: "lab",
    tool,
    ...labInputs.of(tool),
    ...(shows === "hold" && { top, right }),
    ...(shows === "cube" && {
      size: String(script.size),
      ...fieldsOfScript(script, session.position.value),
    }),
  };
}
