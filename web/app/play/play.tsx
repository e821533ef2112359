import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Segments, Select } from "../ui/controls.tsx";
import { useCubeRef } from "../ui/cube-view.tsx";
import { Workspace } from "../ui/layout.tsx";
import { MovePad } from "../ui/move-pad.tsx";
import { SharedCube } from "../ui/shared-cube.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { counted, sizeName } from "../ui/words.ts";
import { Actions } from "./actions.tsx";
import { HoldCard } from "./hold-card.tsx";
import { MovesCard } from "./moves-card.tsx";
import { PatternsCard } from "./patterns-card.tsx";
import { StateCard } from "./state-card.tsx";
import { createStopwatch } from "./stopwatch.ts";
import { TimerDisplay } from "./timer.tsx";

const sizes = [2, 3, 4, 5, 6, 7].map((size) => [size, sizeName(size)] as const);

export function Play() {
  const { qt, session, appearance } = useSite();
  const stopwatch = useStore(createStopwatch);
  const element = useCubeRef();
  /** Unlike the position, it counts the move that is under way. */
  const index = useSignal(0);
  const { view } = appearance.current.value;
  const { playable, notation } = session.playback.value;
  const { htm } = useMemo(() => qt.countMoves(playable.alg, notation), [playable]);

  const stage = (
    <>
      <div class="toolbar">
        <Select
          isBare
          label="Size"
          value={session.script.value.size}
          options={sizes}
          onChange={session.resize}
        />
        <Segments
          label="View"
          value={view}
          options={[
            ["3d", "3D"],
            ["front-back", "Front/back"],
            ["net", "Net"],
          ]}
          onChange={(value) => appearance.set({ view: value })}
        />
      </div>
      <div class="readout">
        <span>{counted(htm, "move")}</span>
        <TimerDisplay />
      </div>
      <SharedCube
        element={element}
        view={view}
        controls
        onIndex={(value) => (index.value = value)}
        onTurn={stopwatch.noteTurn}
      />
    </>
  );
  return (
    <Workspace stage={stage}>
      <Actions element={element} />
      <MovesCard index={index} />
      <HoldCard index={index} />
      <StateCard />
      <MovePad element={element} />
      <PatternsCard element={element} />
    </Workspace>
  );
}
