import { QuarterTurnElement } from "./quarter-turn.ts";

export type { Decoration } from "../picture/look.ts";
export type { Viewpoint } from "../picture/scene.ts";
export type { QuarterTurnDetails, QuarterTurnEventMap } from "./events.ts";
export type { PictureOptions } from "./quarter-turn.ts";
export { QuarterTurnElement };

declare global {
  interface HTMLElementTagNameMap {
    "quarter-turn": QuarterTurnElement;
  }
}

// A server has no registry, and a page may load this script twice.
if (typeof customElements !== "undefined" && !customElements.get("quarter-turn")) {
  customElements.define("quarter-turn", QuarterTurnElement);
}
