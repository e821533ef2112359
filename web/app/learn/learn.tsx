import { useState } from "preact/hooks";
import { qt } from "../engine.ts";
import { scramble } from "../state/actions.ts";
import { reading } from "../state/session.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { Card, Fold } from "../ui/layout.tsx";
import { useWork } from "../ui/use-work.ts";
import { sizeName } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { Practice } from "./practice.tsx";
import { Walkthrough } from "./walkthrough.tsx";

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
  const [mode, setMode] = useState<"watch" | "practice">("watch");
  const work = useWork();
  const { end } = reading.value;
  const isReady = end.size === 3 && (mode === "practice" || !end.isSolved());
  const scrambleOne = () => work.run((options) => scramble(options, 3));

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
        {end.size !== 3 && ` Your ${sizeName(end.size)} needs another method.`}
      </p>
      <WorkStatus work={work} />
    </Card>
  );

  return isReady && mode === "practice" ? (
    <Practice header={header}>
      <NotationHelp />
    </Practice>
  ) : (
    <Walkthrough cube={isReady ? end : qt.cube(3)} method="beginner" header={header}>
      <NotationHelp />
    </Walkthrough>
  );
}
