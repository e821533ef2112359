import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { QuarterTurnElement } from "../../element/index.ts";

/** Keeps an element at `position`, and tells when playback or its controls take it elsewhere. */
export function usePosition(
  ref: RefObject<QuarterTurnElement | null>,
  position: number | undefined,
  onPosition: ((position: number) => void) | undefined,
): void {
  const listener = useRef(onPosition);
  listener.current = onPosition;
  const { current: sync } = useRef({
    /** The position that both sides last agreed on. */
    agreed: undefined as number | undefined,
    /** Turns by hand count at once, while the picture is still on its way to them. */
    isCatchingUp: false,
    isReportDue: false,
  });

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const report = () => {
      sync.isReportDue = false;
      const { index, animating, isConnected } = element;
      sync.isCatchingUp &&= animating && index < (sync.agreed ?? 0);
      if (sync.isCatchingUp || index === sync.agreed || !isConnected) return;
      sync.agreed = index;
      listener.current?.(index);
    };
    element.addEventListener("turn", ({ detail }) => {
      sync.agreed = detail.index;
      sync.isCatchingUp = true;
    });
    // Not at once: a new timeline starts anywhere, and a dragged turn is announced after it is made.
    element.addEventListener("statechange", () => {
      if (!sync.isReportDue) queueMicrotask(report);
      sync.isReportDue = true;
    });
  }, []);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || position === undefined) return;
    const hasNews = sync.isReportDue;
    const hasDrifted = element.index !== position && !element.animating && !hasNews;
    if (position === sync.agreed && !hasDrifted) return;
    sync.agreed = position;
    sync.isCatchingUp = false;
    element.index = position;
  });
}
