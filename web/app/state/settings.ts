import * as v from "valibot";
import { stored } from "./storage.ts";

const Settings = v.object({
  view: v.picklist(["3d", "front-back", "net"]),
  keys: v.picklist(["letters", "cstimer", "off"]),
  marks: v.picklist(["none", "letters", "shapes"]),
  colors: v.pipe(v.string(), v.regex(/^(standard|colorblind|#[\da-f]{6}( #[\da-f]{6}){5})$/)),
});

export type Settings = v.InferOutput<typeof Settings>;

export const settings = stored<Settings>("settings", Settings, {
  view: "3d",
  keys: "letters",
  marks: "none",
  colors: "standard",
});

export function setSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}
