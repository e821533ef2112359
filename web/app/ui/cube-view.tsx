import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Decoration, QuarterTurnDetails, QuarterTurnElement } from "../../element/index.ts";
import type { View } from "../../picture/scene.ts";
import { settings } from "../state/settings.ts";
import { blankSession, type Session } from "../state/session.ts";

type Handlers = { [Type in keyof QuarterTurnDetails]?: (detail: QuarterTurnDetails[Type]) => void };

export type CubeRef = RefObject<QuarterTurnElement | null>;
export const useCubeRef = (): CubeRef => useRef<QuarterTurnElement>(null);

interface Props {
  script: Partial<Session>;
  element?: CubeRef;
  view?: View;
  controls?: boolean;
  interactive?: boolean;
  decoration?: Decoration | undefined;
  on?: Handlers;
  /** The workspace's main cube, or a picture among text. */
  look?: "hero" | "thumbnail" | "net";
}

const eventTypes = ["movestart", "move", "turn", "statechange", "solved", "pick"] as const;

/** A `<quarter-turn>` in the user's colors. */
export function CubeView({
  script,
  element,
  view = "3d",
  controls,
  interactive,
  decoration,
  on = {},
  look = "hero",
}: Props) {
  const own = useCubeRef();
  const ref = element ?? own;
  const handlers = useRef(on);
  handlers.current = on;
  const { colors, marks, keys } = settings.value;

  useLayoutEffect(() => {
    for (const type of eventTypes)
      ref.current?.addEventListener(type, ({ detail }) =>
        handlers.current[type]?.(detail as never),
      );
  }, []);

  useLayoutEffect(() => {
    const appearance = { view, colors, marks, keys: keys === "off" ? "letters" : keys, decoration };
    Object.assign(ref.current ?? {}, { ...blankSession, ...script }, appearance, {
      controls,
      interactive,
      orbit: look === "hero",
    });
  });

  return <quarter-turn ref={ref} class={look} />;
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "quarter-turn": { ref: CubeRef; class: string };
    }
  }
}
