import { Walkthrough } from "../lessons/walkthrough.tsx";
import { Button } from "../ui/controls.tsx";
import { useSite } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import type { ToolProps } from "./tool.ts";

export function Commutators({ tabs }: ToolProps) {
  const { session } = useSite();
  const work = useWork();
  const cube = session.shown.value;
  const header = (
    <>
      {tabs}
      <div class="toolbar">
        <p>Solve a 3×3×3 with commutators alone.</p>
        <Button
          kind={cube.size !== 3 || cube.isSolved() ? "primary" : "small"}
          onClick={() => work.run((options) => session.scramble(options, 3))}
        >
          New scramble
        </Button>
      </div>
      <WorkStatus work={work} />
    </>
  );
  return <Walkthrough method="commutator" header={header} />;
}
