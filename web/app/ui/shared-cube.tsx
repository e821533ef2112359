import { useLayoutEffect } from "preact/hooks";
import type { Decoration } from "../../element/index.ts";
import { KeyReader } from "../../element/keyboard.ts";
import type { View } from "../../picture/scene.ts";
import { recordTurn } from "../state/actions.ts";
import { cue, reading, redo, undo } from "../state/session.ts";
import { settings } from "../state/settings.ts";
import { type CubeRef, CubeView } from "./cube-view.tsx";
import { isTyping, useWindowEvent } from "./events.ts";

interface Props {
  element: CubeRef;
  view?: View;
  controls?: boolean;
  decoration?: Decoration | undefined;
  onTurn?: (move: string) => void;
  /** Told the number of the move that is playing, or was played last. */
  onIndex?: (index: number) => void;
  onSolved?: () => void;
}

const keyReader = new KeyReader();

/** The session's cube, to be turned by hand. Its keys work from anywhere on the page. */
export function SharedCube({
  element,
  view,
  controls,
  decoration,
  onTurn,
  onIndex,
  onSolved,
}: Props) {
  const { playable, error } = reading.value;
  const latest = cue.value;

  useLayoutEffect(() => {
    const { to } = latest;
    const cube = element.current;
    // A turn leaves the timeline as it was, unless writing it down had to rephrase it.
    if (!cube || (to === "stay" && (cube.index > 0 || cube.animating))) return;
    cube.seek(to === "start" ? 0 : typeof to === "string" ? Infinity : to.playFrom);
    if (typeof to !== "string") cube.play();
  }, [latest]);

  useLayoutEffect(() => () => (cue.value = { to: "end" }), []);

  useWindowEvent("keydown", (event) => {
    if (event.defaultPrevented || isTyping(event)) return;
    const { keys } = settings.peek();
    const letter = event.key.toLowerCase();
    const move = keys === "off" ? undefined : keyReader.moveOf(event, keys);
    if (move) element.current?.turn(move);
    else if ((event.ctrlKey || event.metaKey) && "zy".includes(letter))
      (event.shiftKey || letter === "y" ? redo : undo)();
    else return;
    event.preventDefault();
  });

  return (
    <CubeView
      {...{ element, view, controls, decoration }}
      script={playable}
      interactive={!error}
      on={{
        turn: (detail) => {
          recordTurn(detail);
          onTurn?.(detail.move);
        },
        movestart: ({ index }) => onIndex?.(index),
        statechange: ({ index }) => onIndex?.(index),
        solved: () => onSolved?.(),
      }}
    />
  );
}
