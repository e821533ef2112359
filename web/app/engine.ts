import { loadModel, Quarterturn } from "../engine/engine.ts";
import { SolverClient } from "../engine/solver/client.ts";

/** For the few things that the site asks and the package does not offer. */
export const api = await loadModel();
export const qt = new Quarterturn(api, new SolverClient());

/** Has the solver fetched and its tables built before anyone waits for them. */
export function warmUpWhenIdle(): void {
  const warmUp = () => void qt.scramble().catch(() => undefined);
  // Safari has no requestIdleCallback.
  if (typeof requestIdleCallback === "function") requestIdleCallback(warmUp, { timeout: 3000 });
  else setTimeout(warmUp, 1000);
}
