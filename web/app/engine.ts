import { loadModel, type ModelApi, Quarterturn } from "../engine/engine.ts";
import { SolverClient } from "../engine/solver/client.ts";

export interface Engine {
  qt: Quarterturn;
  /** For the few things that the site asks and the package does not offer. */
  api: ModelApi;
}

export async function loadEngine(): Promise<Engine> {
  const api = await loadModel();
  return { api, qt: new Quarterturn(api, new SolverClient()) };
}

/** Has the solver fetched and its tables built before anyone waits for them. */
export function warmUpWhenIdle({ qt }: Engine): void {
  const warmUp = () => void qt.scramble().catch(() => undefined);
  // Safari has no requestIdleCallback.
  if (typeof requestIdleCallback === "function") requestIdleCallback(warmUp, { timeout: 3000 });
  else setTimeout(warmUp, 1000);
}
