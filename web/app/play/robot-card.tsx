import { type ReadonlySignal, signal } from "@preact/signals";
import { qt } from "../engine.ts";
import { Button, CopyButton } from "../ui/controls.tsx";
import { Fold } from "../ui/layout.tsx";
import { counted } from "../ui/words.ts";
import { type Outcome, perform } from "./solving.ts";

const costNames = {
  spin: "Spin",
  halfSpin: "Half spin",
  flip: "Flip",
  twist: "Twist",
  halfTwist: "Half twist",
};
const costs = signal({ spin: 1, halfSpin: 1, flip: 1, twist: 1, halfTwist: 1 });

export function RobotCard({ outcome, index }: { outcome: Outcome; index: ReadonlySignal<number> }) {
  const { before, count, solution, after } = outcome;
  const plan = qt.planRobot(solution.alg, { size: before.size, costs: costs.value });
  const isPlaying = after.alg.endsWith(`${plan.alg} // robot`);
  const play = () => perform(outcome, plan.alg, "robot");

  return (
    <Fold title="As robot actions">
      <p class="hint">
        A turntable robot spins the cube, flips its front to the top, and twists the bottom layer.
        The cheapest plan has {counted(plan.actions.length, "action")} and costs{" "}
        {+plan.cost.toFixed(2)}.
      </p>
      <ol class="tokens" aria-label="Robot actions">
        {plan.actions.map((action, i) => (
          <li aria-current={isPlaying && count + i + 1 === index.value ? "step" : undefined}>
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
              defaultValue={costs.value[action]}
              onInput={({ currentTarget }) => {
                if (currentTarget.validity.valid)
                  costs.value = { ...costs.value, [action]: currentTarget.valueAsNumber };
              }}
            />
          </label>
        ))}
      </fieldset>
    </Fold>
  );
}
