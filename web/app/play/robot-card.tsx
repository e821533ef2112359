import type { Outcome } from "../state/session-format.ts";
import { Button, CopyButton } from "../ui/controls.tsx";
import { Fold } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { counted } from "../ui/words.ts";
import { createPlayInputs } from "./inputs.ts";
import { createSolving } from "./solving.ts";

const costNames = {
  spin: "Spin",
  halfSpin: "Half spin",
  flip: "Flip",
  twist: "Twist",
  halfTwist: "Half twist",
};

export function RobotCard({ outcome: { from, solution, isForRobot } }: { outcome: Outcome }) {
  const { qt, session } = useSite();
  const inputs = useStore(createPlayInputs);
  const { playForRobot } = useStore(createSolving);
  const { costs } = inputs.value;
  const position = session.position.value;
  const plan = qt.planRobot(solution.alg, { size: session.script.value.size, costs });
  const play = () => playForRobot(plan.alg);

  return (
    <Fold title="As robot actions">
      <p class="hint">
        A turntable robot spins the cube, flips its front to the top, and twists the bottom layer.
        The cheapest plan has {counted(plan.actions.length, "action")} and costs{" "}
        {+plan.cost.toFixed(2)}.
      </p>
      <ol class="tokens" aria-label="Robot actions">
        {plan.actions.map((action, i) => (
          <li aria-current={isForRobot && from + i + 1 === position ? "step" : undefined}>
            {action}
          </li>
        ))}
      </ol>
      <div class="row">
        <Button kind="small" onClick={play}>
          Play the actions
        </Button>
        <CopyButton what="the actions" text={() => plan.actions.join(" ")} />
      </div>
      <fieldset class="costs">
        <legend>Costs</legend>
        {(Object.keys(costNames) as (keyof typeof costNames)[]).map((action) => (
          <label>
            {costNames[action]}
            <input
              type="number"
              min="0"
              max="1000"
              step="any"
              required
              defaultValue={costs[action]}
              onInput={({ currentTarget }) => {
                if (!currentTarget.validity.valid) return;
                const changed = { ...costs, [action]: currentTarget.valueAsNumber };
                inputs.update((now) => ({ ...now, costs: changed }));
              }}
            />
          </label>
        ))}
      </fieldset>
    </Fold>
  );
}
