import type { CubeApi } from "../engine/cube.ts";
import { QuarterTurnElement } from "./quarter-turn.ts";
import { setApiSource } from "./shared.ts";

/** Registers `<quarter-turn>`. A page that has the core already lends it, and fetches no second. */
export function defineElement(loadApi: () => Promise<CubeApi>): void {
  setApiSource(loadApi);
  // A server has no registry, and a page may load this script twice.
  if (typeof customElements !== "undefined" && !customElements.get("quarter-turn"))
    customElements.define("quarter-turn", QuarterTurnElement);
}
