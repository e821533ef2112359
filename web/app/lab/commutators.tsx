import { Walkthrough } from "../lessons/walkthrough.tsx";
import { Button } from "../ui/controls.tsx";
import { useSite } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";

export function Commutators() {
  const { t, session } = useSite();
  const work = useWork();
  const cube = session.shown.value;
  return (
    <Walkthrough method="commutator">
      <div class="actions">
        <Button
          kind={cube.size !== 3 || cube.isSolved() ? "primary" : "small"}
          onClick={() => work.run((options) => session.scramble(options, 3))}
        >
          {t("lesson.newScramble")}
        </Button>
      </div>
      <WorkStatus work={work} />
    </Walkthrough>
  );
}
