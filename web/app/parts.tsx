// Each workspace is fetched when it is first opened.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { WorkspaceName } from "./state/route.ts";
import { Button } from "./ui/controls.tsx";
import { useStore, useText } from "./ui/use-site.ts";

const sources: Record<WorkspaceName, () => Promise<ComponentType>> = {
  play: async () => (await import("./play/play.tsx")).Play,
  solve: async () => (await import("./solve/solve.tsx")).Solve,
  learn: async () => (await import("./learn/learn.tsx")).Learn,
  train: async () => (await import("./train/train.tsx")).Train,
  lab: async () => (await import("./lab/lab.tsx")).Lab,
};

export const fetchWorkspace = (name: WorkspaceName) => sources[name]();

export function createWorkspaces() {
  const fetched = signal<Partial<Record<WorkspaceName, ComponentType | "failed">>>({});
  async function load(name: WorkspaceName): Promise<void> {
    const workspace = await fetchWorkspace(name).catch(() => "failed" as const);
    fetched.value = { ...fetched.peek(), [name]: workspace };
  }
  return { fetched, load };
}

export function LoadedWorkspace({ name }: { name: WorkspaceName }) {
  const t = useText();
  const { fetched, load } = useStore(createWorkspaces);
  const Workspace = fetched.value[name];
  useLayoutEffect(() => void load(name), []);
  if (typeof Workspace === "function") return <Workspace />;
  if (Workspace === undefined) {
    return (
      <p class="splash" role="status">
        {t("shell.loading")}
      </p>
    );
  }
  // A browser remembers a module that failed, and only a reload asks for it again.
  return (
    <div class="splash stack" role="alert">
      <p>{t("shell.notFetched")}</p>
      <Button onClick={() => location.reload()}>{t("shell.reload")}</Button>
    </div>
  );
}
