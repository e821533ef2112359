import { createRequire } from "node:module";

/**
 * The built package, as users get it, with the types of its source.
 * @param {import("../web/engine/index.ts").LoadOptions} [options]
 */
export async function loadBuilt(options) {
  const name = "quarterturn";
  /** @type {unknown} */
  const built = await import(name);
  return /** @type {typeof import("../web/engine/index.ts")} */ (built).load(options);
}

/** @typedef {{ setSeed: (seed: string) => void, getScramble: (kind: string) => string }} CsTimer */

/** @type {{ (name: "min2phase.js"): import("./solver-race.js").Peer, (name: "cstimer_module"): CsTimer }} */
const require = createRequire(import.meta.url);
export const min2phase = require("min2phase.js");
export const loadCsTimer = () => require("cstimer_module");
