import { useSignal } from "@preact/signals";
import { counted, sizeName } from "../ui/words.ts";
import { qt } from "../engine.ts";
import { notation } from "../state/editing.ts";
import { blankSession, change, reading, session } from "../state/session.ts";
import { setSettings, settings } from "../state/settings.ts";
import { Segments, Select } from "../ui/controls.tsx";
import { useCubeRef } from "../ui/cube-view.tsx";
import { Workspace } from "../ui/layout.tsx";
import { MovePad } from "../ui/move-pad.tsx";
import { SharedCube } from "../ui/shared-cube.tsx";
import { Actions } from "./actions.tsx";
import { HoldCard } from "./hold-card.tsx";
import { MovesCard } from "./moves-card.tsx";
import { PatternsCard } from "./patterns-card.tsx";
import { StateCard } from "./state-card.tsx";
import { stopwatch, TimerDisplay } from "./timer.tsx";

const sizes = [2, 3, 4, 5, 6, 7].map((size) => [size, sizeName(size)] as const);

function setSize(size: number): void {
  const { dialect, alg } = session.peek();
  stopwatch.clear();
  change({
    ...blankSession,
    size,
    ...(dialect === "colors" && size % 2 === 0 ? {} : { dialect, alg }),
  });
}

export function Play() {
  const element = useCubeRef();
  const index = useSignal(0);
  const { view } = settings.value;
  const { size } = session.value;
  const { htm } = qt.countMoves(reading.value.playable.alg, notation.value);

  const stage = (
    <>
      <div class="toolbar">
        <Select isBare label="Size" value={size} options={sizes} onChange={setSize} />
        <Segments
          label="View"
          value={view}
          options={[
            ["3d", "3D"],
            ["front-back", "Front/back"],
            ["net", "Net"],
          ]}
          onChange={(value) => {
            setSettings({ view: value });
          }}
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
        onTurn={(move) => {
          stopwatch.noteTurn(move);
        }}
        onSolved={() => {
          stopwatch.noteSolved();
        }}
      />
    </>
  );
  return (
    <Workspace stage={stage}>
      <Actions index={index} />
      <MovesCard index={index} />
      <HoldCard index={index} />
      <StateCard element={element} />
      <MovePad element={element} />
      <PatternsCard />
    </Workspace>
  );
}
