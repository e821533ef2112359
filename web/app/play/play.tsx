import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { sizes } from "../state/sizes.ts";
import { Segments, Select } from "../ui/controls.tsx";
import { useCubeRef } from "../ui/cube-view.tsx";
import { Workspace } from "../ui/layout.tsx";
import { MovePad } from "../ui/move-pad.tsx";
import { SharedCube } from "../ui/shared-cube.tsx";
import { useSite } from "../ui/use-site.ts";
import { Actions } from "./actions.tsx";
import { HoldCard } from "./hold-card.tsx";
import { MovesCard } from "./moves-card.tsx";
import { PatternsCard } from "./patterns-card.tsx";
import { StagesCard } from "./stages-card.tsx";
import { StartsCard } from "./starts-card.tsx";
import { StateCard } from "./state-card.tsx";

export function Play() {
  const { t, qt, session, appearance } = useSite();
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
          label={t("common.sizeLabel")}
          value={session.script.value.size}
          options={sizes.map((size) => [size, t("common.size", { size })])}
          onChange={session.resize}
        />
        <Segments
          label={t("play.view")}
          value={view}
          options={[
            ["3d", t("play.solidView")],
            ["front-back", t("play.frontBackView")],
            ["net", t("play.netView")],
          ]}
          onChange={(value) => appearance.set({ view: value })}
        />
      </div>
      <div class="readout">
        <span>{t("common.moves", { count: htm })}</span>
      </div>
      <SharedCube
        element={element}
        view={view}
        controls
        onIndex={(value) => (index.value = value)}
      />
    </>
  );
  return (
    <Workspace stage={stage}>
      <Actions element={element} />
      <MovesCard index={index} />
      <StartsCard />
      <StagesCard />
      <HoldCard index={index} />
      <StateCard />
      <MovePad element={element} />
      <PatternsCard element={element} />
    </Workspace>
  );
}
