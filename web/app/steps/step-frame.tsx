// The page of one step: its words, and three buttons that keep their places.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/controls.tsx";
import { useStepKeys } from "../ui/events.ts";
import { Card } from "../ui/layout.tsx";
import { useText } from "../ui/use-site.ts";

interface Props {
  /** For screen readers. */
  title: string;
  /** Which page this is of those to be followed. */
  place: "first" | "between" | "last";
  /** Leaves room for a line that says how the cube is held. */
  hasHoldCheck?: boolean;
  onGo: (pages: number) => void;
  /** Only where the page has a turn to show. */
  onReplay?: (() => void) | undefined;
  /** The page's words. */
  children: ComponentChildren;
  /** One more small button, right under the three. */
  underButtons?: ComponentChildren;
  /** How far the user has got. */
  progress: ComponentChildren;
}

/** For a step's words, which are where a reader should start when they appear. */
export function useFocusAtTop() {
  const words = useRef<HTMLDivElement>(null);
  // At once: a frame later it would take the focus from someone who has begun to type.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    words.current?.focus({ preventScroll: true });
    // After a reload the browser might scroll back down, and hide the cube.
    history.scrollRestoration = "manual";
    return () => {
      history.scrollRestoration = "auto";
    };
  }, []);
  return words;
}

const nextLabels = { first: "step.start", between: "common.next", last: "step.done" } as const;

export function StepFrame({
  title,
  place,
  hasHoldCheck,
  onGo,
  onReplay,
  children,
  underButtons,
  progress,
}: Props) {
  const t = useText();
  const replay = () => onReplay?.();
  useStepKeys(onGo, replay);

  const words = useFocusAtTop();

  return (
    <Card title={title} hidesTitle>
      <div ref={words} class={hasHoldCheck ? "step with-hold" : "step"} role="status" tabIndex={-1}>
        {children}
      </div>
      <div class="actions">
        <Button disabled={place === "first"} onClick={() => onGo(-1)}>
          {t("common.back")}
        </Button>
        <Button disabled={!onReplay} onClick={replay}>
          {t("step.replay")}
        </Button>
        <Button
          kind={place === "last" ? undefined : "primary"}
          disabled={place === "last"}
          onClick={() => onGo(1)}
        >
          {t(nextLabels[place])}
        </Button>
      </div>
      {underButtons && <div class="under-buttons">{underButtons}</div>}
      {progress}
    </Card>
  );
}
