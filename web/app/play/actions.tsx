import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { qt } from "../engine.ts";
import { scramble } from "../state/actions.ts";
import { listed, withMoves } from "../state/editing.ts";
import { blankSession, change, reading, type Session, session } from "../state/session.ts";
import { Button } from "../ui/controls.tsx";
import { useWork } from "../ui/use-work.ts";
import { counted } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { type PlayedSolution, RobotCard } from "./robot-card.tsx";
import { stopwatch } from "./timer.tsx";

export function Actions({ index }: { index: ReadonlySignal<number> }) {
  const work = useWork(session.value);
  const [outcome, setOutcome] = useState<{
    session: Session;
    text: string;
    solution: PlayedSolution;
  }>();
  const { end, error } = reading.value;

  const solve = async () => {
    const solution = await work.run((options) =>
      error ? Promise.reject(new Error("Mend the marked move first.")) : qt.solve(end, options),
    );
    if (!solution) return;
    const count = listed.peek().length;
    stopwatch.clear();
    const before = session.peek();
    if (solution.length > 0)
      change(withMoves(count, solution.alg, "solution"), { to: { playFrom: count } });
    const text =
      solution.length > 0
        ? `Solved in ${counted(solution.length, "move")}${solution.optimal ? ", the fewest possible" : ""}.`
        : "This cube is already solved.";
    setOutcome({ session: session.peek(), text, solution: { before, count, alg: solution.alg } });
  };
  const reset = () => {
    const { size, dialect } = session.peek();
    stopwatch.clear();
    change({ ...blankSession, size, dialect });
  };

  const isSolved = end.isSolved();
  return (
    <div class="stack">
      <div class="actions">
        <Button
          kind={isSolved ? "primary" : undefined}
          onClick={async () => (await work.run(scramble)) && stopwatch.arm()}
        >
          Scramble
        </Button>
        <Button kind={isSolved ? undefined : "primary"} onClick={solve}>
          Solve
        </Button>
        <Button onClick={reset}>Reset</Button>
      </div>
      <WorkStatus work={work} />
      <p class="outcome" role="status">
        {outcome?.session === session.value && outcome.text}
      </p>
      {outcome?.session === session.value && outcome.solution.alg && (
        <RobotCard
          solution={outcome.solution}
          index={index}
          onPlay={() => setOutcome({ ...outcome, session: session.peek() })}
        />
      )}
    </div>
  );
}
