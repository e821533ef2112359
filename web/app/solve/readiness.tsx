// What stands between the painting and a solution, and the button once nothing does.

import { useState } from "preact/hooks";
import { sides } from "../../engine/arguments.ts";
import type { FullHold } from "../../engine/index.ts";
import { createDraft, type FaceProgress, faceOrder } from "../state/draft.ts";
import { createGuide } from "../state/guide.ts";
import { Button } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { Card } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { capitalized } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { Diagnosis } from "./diagnosis.tsx";

function whatIsLeft({ blanks, unconfirmed }: FaceProgress): string {
  if (blanks > 0) return `${blanks} blank`;
  return unconfirmed > 0 ? `${unconfirmed} to confirm` : "done";
}

function Unfinished() {
  const { progress, painting, showFace } = useStore(createDraft);
  return (
    <Card title="Solving waits for all six faces">
      <div class="faces">
        {progress.value.map((each) => (
          <button
            type="button"
            class={each.blanks + each.unconfirmed === 0 ? "small taken" : "small"}
            aria-pressed={each.face === painting.value.face}
            onClick={() => showFace(each.face)}
          >
            {capitalized(sides[each.face] ?? "")}: {whatIsLeft(each)}
          </button>
        ))}
      </div>
    </Card>
  );
}

function UnusualScheme({ scheme }: { scheme: FullHold }) {
  const { qt } = useSite();
  const { size, acceptScheme, showFace } = useStore(createDraft);
  const [isDenied, setDenied] = useState(false);
  const state = qt.cube(size.value, { scheme }).toString("colors");
  const deny = () => {
    setDenied(true);
    showFace(faceOrder[0]);
  };
  return (
    <Card title="Is this your cube's color scheme?">
      <div class="beside">
        <CubeView look="thumbnail" view="net" script={{ size: size.value, state }} />
        <p>
          It is not the usual one. Solved, with {scheme.top} on top and {scheme.front} toward you,
          this cube has {scheme.right} on the right, {scheme.back} behind and {scheme.bottom} below.
        </p>
      </div>
      <div class="actions">
        <Button onClick={() => acceptScheme(scheme)}>Yes, it is</Button>
        <Button onClick={deny}>No</Button>
      </div>
      {isDenied && (
        <p class="problem">
          Then compare each face with your cube, and paint over what differs. Often two colors were
          taken for each other, such as red and orange, or the cube was turned the other way.
        </p>
      )}
    </Card>
  );
}

export function ReadinessCard() {
  const draft = useStore(createDraft);
  const guide = useStore(createGuide);
  const work = useWork(draft.painting.value.stickers);
  const readiness = draft.readiness.value;
  const isPainting = draft.way.value === "paint";
  return (
    <div id="verdict" class="stack" aria-live="polite">
      {isPainting && readiness.stage === "unfinished" && <Unfinished />}
      {isPainting && readiness.stage === "impossible" && <Diagnosis verdict={readiness.verdict} />}
      {isPainting && readiness.stage === "unusual-scheme" && (
        <UnusualScheme scheme={readiness.scheme} />
      )}
      {isPainting && readiness.stage === "ready" && (
        <Button kind="primary" onClick={() => work.run(guide.solvePainting)}>
          Solve this cube
        </Button>
      )}
      <WorkStatus work={work} />
    </div>
  );
}
