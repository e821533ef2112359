import { useState } from "preact/hooks";
import type { Cube } from "../../engine/toolkit.ts";
import type { Pattern } from "../state/session-format.ts";
import type { CubeRef } from "../ui/cube-view.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import type { Work } from "../ui/use-work.ts";
import { createSolving } from "./solving.ts";

/** For a button that takes the cube on screen to solved or, given its name, to a pattern. */
export function useSolve(element: CubeRef, work: Work) {
  const { session } = useSite();
  const solving = useStore(createSolving);
  const [foundThere, setFoundThere] = useState<Cube>();

  async function solve(pattern: Pattern | null): Promise<void> {
    // Playback would run away from the cube that is being solved.
    const isPlayingOn = session.position.peek() < session.playback.peek().moves.length;
    if (isPlayingOn && element.current?.animating) element.current.pause();
    const hasMoves = await work.run((options) => solving.solve(options, pattern));
    setFoundThere(hasMoves === false ? session.shown.peek() : undefined);
  }

  return { solve, isThereAlready: foundThere === session.shown.value };
}
