import { signal } from "@preact/signals";
import { parametersOf } from "./address.ts";
import { openScript, scriptIn } from "./links.ts";

export const workspaceNames = ["play", "solve", "learn", "lab"] as const;
export type WorkspaceName = (typeof workspaceNames)[number];

export const route = signal<{ workspace: WorkspaceName; parameters: URLSearchParams }>({
  workspace: "play",
  parameters: new URLSearchParams(),
});

function openAddress(): void {
  const parameters = parametersOf(location);
  const script = scriptIn(parameters);
  const workspace = workspaceNames.find((name) => name === parameters.get("workspace")) ?? "play";
  route.value = { workspace, parameters };
  if (!script) return;
  openScript(script);
  // The link has been opened. Left in the address, a reload would open it again, over newer work.
  const rest = new URLSearchParams([...parameters].filter(([name]) => !(name in script)));
  history.replaceState(null, "", `${location.pathname}#${rest.toString()}`);
}

export function followAddress(): void {
  openAddress();
  addEventListener("hashchange", openAddress);
}
