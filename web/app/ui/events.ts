import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key or paste belongs to a text field or a dialog, rather than to the page. */
export const isTyping = ({ target }: Event) =>
  target instanceof Element &&
  target.closest("textarea, select, dialog, input:not([type=radio], [type=checkbox])") !== null;

/** Listens on the window while the component is shown. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handler: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Type]) => latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}

/** The arrow keys go on and back, except where they already mean something. */
export function useStepKeys(go: (steps: number) => void, replay: () => void): void {
  useWindowEvent("keydown", (event) => {
    const isTaken =
      event.defaultPrevented || isTyping(event) || event.target instanceof HTMLInputElement;
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "ArrowRight") go(1);
    if (event.key === "ArrowLeft") go(-1);
    if (event.key.toLowerCase() === "r") replay();
  });
}
