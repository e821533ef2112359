// JSX types for React 19, which sets an element's properties and listens to its events by itself.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { ReflectedAttributes } from "./attributes.ts";
import type {
  QuarterTurnDetails,
  QuarterTurnElement,
  QuarterTurnEventMap,
  Viewpoint,
} from "./index.ts";

export * from "./index.ts";

type Listeners = {
  [Type in keyof QuarterTurnDetails as `on${Type}`]?: (event: QuarterTurnEventMap[Type]) => void;
};

export type QuarterTurnProps = DetailedHTMLProps<
  HTMLAttributes<QuarterTurnElement>,
  QuarterTurnElement
> &
  Partial<
    Omit<ReflectedAttributes, keyof HTMLElement> & Pick<QuarterTurnElement, "index" | "decoration">
  > &
  Listeners & { viewpoint?: Viewpoint | string };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "quarter-turn": QuarterTurnProps;
    }
  }
}
