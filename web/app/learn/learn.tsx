import * as v from "valibot";
import { createLessons } from "../lessons/lessons.ts";
import { Walkthrough } from "../lessons/walkthrough.tsx";
import type { Site } from "../site.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { Card, Fold } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { sizeName } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { Practice } from "./practice.tsx";

const Mode = v.picklist(["watch", "practice"]);
type Mode = v.InferOutput<typeof Mode>;
const createMode = ({ storage }: Site) =>
  storage.perTab<Mode>({ name: "learn-mode", schema: Mode }, "watch");

function NotationHelp() {
  return (
    <Fold title="What the letters mean">
      <p>
        <code>U D L R F B</code> are the up, down, left, right, front and back faces. A letter alone
        turns that face a quarter clockwise, as if you were looking straight at it. With{" "}
        <code>'</code> it goes counterclockwise, and with <code>2</code> a half turn.
      </p>
      <p>
        <code>x</code>, <code>y</code> and <code>z</code> turn the whole cube, the way{" "}
        <code>R</code>, <code>U</code> and <code>F</code> go.
      </p>
    </Fold>
  );
}

export function Learn() {
  const { session } = useSite();
  const lessons = useStore(createLessons);
  const chosenMode = useStore(createMode);
  const mode = chosenMode.value;
  const work = useWork();
  const { size } = session.shown.value;
  const isReady = mode === "practice" ? size === 3 : lessons.hasLesson("beginner");
  const scrambleOne = () => work.run((options) => session.scramble(options, 3));
  const setMode = (next: Mode) => {
    if (mode === "watch") lessons.goTo("beginner");
    chosenMode.update(() => next);
  };

  const header = isReady ? (
    <div class="toolbar">
      <Segments
        label="Mode"
        value={mode}
        options={[
          ["watch", "Watch"],
          ["practice", "Practice"],
        ]}
        onChange={setMode}
      />
      <Button kind="small" onClick={scrambleOne}>
        New scramble
      </Button>
      <WorkStatus work={work} />
    </div>
  ) : (
    <Card title="Learn to solve it, layer by layer">
      <div class="actions">
        <Button kind="primary" onClick={scrambleOne}>
          Scramble a cube
        </Button>
        <a class="button" href="#workspace=solve">
          Enter my own
        </a>
      </div>
      <p>
        A few short sequences solve any 3×3×3. Watch each step with the reason for it, then practice
        with hints.
        {size !== 3 && ` Your ${sizeName(size)} needs another method.`}
      </p>
      <WorkStatus work={work} />
    </Card>
  );

  return isReady && mode === "practice" ? (
    <Practice header={header}>
      <NotationHelp />
    </Practice>
  ) : (
    <Walkthrough method="beginner" header={header}>
      <NotationHelp />
    </Walkthrough>
  );
}
