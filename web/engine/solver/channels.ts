import { createBirpc } from "birpc";
import type { ModuleFiles } from "./modules.ts";
import type { Owner, Service } from "./protocol.ts";
import { type AnyWorker, startWorker } from "./workers.ts";

/** A service, and the thread that it runs on. */
export interface Channel extends Pick<AnyWorker, "death" | "close" | "setBusy"> {
  service: Service;
}

/** Throws, or soon dies, where workers are missing or forbidden. */
export function toWorker(url: string, owner: Owner): Channel {
  const { post, on, ...thread } = startWorker(url);
  const service = createBirpc<Service, Owner>(owner, {
    post,
    on,
    eventNames: ["cancel"],
    timeout: -1,
  });
  return { service, ...thread };
}

export async function toThisThread(module: ModuleFiles, owner: Owner): Promise<Channel> {
  const [{ SolverService }, { startTasks }] = await Promise.all([
    import("./service.ts"),
    module.tasks(),
  ]);
  const service = new SolverService(startTasks, owner);
  return { service, death: new Promise(() => undefined), close: () => service.close() };
}
