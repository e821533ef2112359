import { qt } from "../engine.ts";
import { reading, session } from "../state/session.ts";
import { CubeView } from "../ui/cube-view.tsx";
import { Fold } from "../ui/layout.tsx";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { solve } from "./solving.ts";

const patterns = {
  Checkerboard: "U2 D2 F2 B2 L2 R2",
  "Six spots": "U D' R L' F B' U D'",
  "Cube in a cube": "F L F U' R U F2 L2 U' L' B D' B' L2 U",
  Superflip: "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
};

export function PatternsCard() {
  const work = useWork(session.value);
  const { size, scheme, hold } = reading.value.end;
  if (size !== 3) return null;
  return (
    <Fold title="Patterns">
      <p class="hint">From wherever your cube is now, straight to a pattern.</p>
      <div class="gallery">
        {Object.entries(patterns).map(([name, setup]) => (
          <button
            type="button"
            aria-label={name}
            onClick={() =>
              void work.run((options) =>
                solve(options, {
                  name,
                  target: qt
                    .cube(3, { scheme })
                    .heldAs(hold ?? {})
                    .apply(setup),
                }),
              )
            }
          >
            <CubeView look="thumbnail" script={{ setup }} />
            {name}
          </button>
        ))}
      </div>
      <WorkStatus work={work} />
    </Fold>
  );
}
