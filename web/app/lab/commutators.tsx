import { Walkthrough } from "../lessons/walkthrough.tsx";
import { Button } from "../ui/controls.tsx";
import { useSite } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import type { ToolProps } from "./tool.ts";

export function Commutators({ tabs }: ToolProps) {
  const { t, session } = useSite();
  const work = useWork();
  const cube = session.shown.value;
  const header = (
    <>
      {tabs}
      <div class="toolbar">
        <p>{t("lab.commutators")}</p>
        <Button
          kind={cube.size !== 3 || cube.isSolved() ? "primary" : "small"}
          onClick={() => work.run((options) => session.scramble(options, 3))}
        >
          {t("lesson.newScramble")}
        </Button>
      </div>
      <WorkStatus work={work} />
    </>
  );
  return <Walkthrough method="commutator" header={header} />;
}
