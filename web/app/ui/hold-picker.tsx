import { colors } from "../../engine/arguments.ts";
import { type Color, type Cube, type FullHold, QuarterturnError } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { Chip } from "./chip.tsx";
import { Select } from "./controls.tsx";
import { useSite } from "./use-site.ts";

interface Props {
  scheme: Cube["scheme"];
  top: Color;
  right: Color;
  onChange: (hold: FullHold) => void;
}

/** Offers only holds that exist. */
export function HoldPicker({ scheme, top, right, onChange }: Props) {
  const { qt } = useSite();
  const holdOf = (wanted: { top: Color; right?: Color }) => {
    const held = attempt(() => qt.cube(3, { scheme }).heldAs(wanted));
    return held instanceof QuarterturnError ? null : held.hold;
  };
  const choose = (wanted: { top: Color; right: Color }) => {
    const hold = holdOf(wanted) ?? holdOf({ top: wanted.top });
    if (hold) onChange(hold);
  };
  const named = (choices: readonly Color[]) => choices.map((color) => [color, color] as const);
  return (
    <p class="sentence">
      Hold it with{" "}
      <span class="choice">
        <Chip color={top} />
        <Select
          isBare
          label="Color on top"
          value={top}
          options={named(colors)}
          onChange={(color) => {
            choose({ top: color, right });
          }}
        />
      </span>{" "}
      on top and{" "}
      <span class="choice">
        <Chip color={right} />
        <Select
          isBare
          label="Color on the right"
          value={right}
          options={named(colors.filter((color) => holdOf({ top, right: color })))}
          onChange={(color) => {
            choose({ top, right: color });
          }}
        />
      </span>{" "}
      on the right.
    </p>
  );
}

/** Chooses how the shared cube is held. `around` is given each change, and must make it. */
export function SharedHoldPicker({
  around = (change) => change(),
}: {
  around?: (change: () => void) => void;
}) {
  const { session, notices } = useSite();
  const { start, hold } = session.playback.value;
  const choose = (chosen: FullHold) => {
    if (session.canChangeHold.peek()) around(() => session.setHold(chosen));
    else
      notices.notify({ text: "Mend the marked move first, so that the moves can be rewritten." });
  };
  return <HoldPicker scheme={start.scheme} top={hold.top} right={hold.right} onChange={choose} />;
}
