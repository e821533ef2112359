import { qt } from "../engine.ts";
import { Walkthrough } from "../learn/walkthrough.tsx";
import { scramble } from "../state/actions.ts";
import { reading } from "../state/session.ts";
import { Button } from "../ui/controls.tsx";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import type { ToolProps } from "./tool.ts";

export function Commutators({ tabs }: ToolProps) {
  const work = useWork();
  const cube = reading.value.end.size === 3 ? reading.value.end : qt.cube(3);
  const header = (
    <>
      {tabs}
      <div class="toolbar">
        <p>Solve a 3×3×3 with commutators alone.</p>
        <Button
          kind={cube.isSolved() ? "primary" : "small"}
          onClick={() => work.run((options) => scramble(options, 3))}
        >
          New scramble
        </Button>
      </div>
      <WorkStatus work={work} />
    </>
  );
  return <Walkthrough cube={cube} method="commutator" header={header} />;
}
