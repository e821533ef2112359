// How a turn and a hold are put into words, on screen and on paper.

import type { Color, Cube, Side } from "../../engine/toolkit.ts";
import type { Text } from "../locales/text.ts";
import type { Instruction } from "../state/instructions.ts";
import { isBig } from "../state/sizes.ts";
import { Chip, NamedColor } from "../ui/chip.tsx";
import { useText } from "../ui/use-site.ts";

/** Where each side's layers go, for someone who keeps looking at the front. */
const ways = {
  right: { clockwise: "away", counterclockwise: "toward" },
  left: { clockwise: "toward", counterclockwise: "away" },
  top: { clockwise: "left", counterclockwise: "right" },
  bottom: { clockwise: "right", counterclockwise: "left" },
  front: { clockwise: "clockwise", counterclockwise: "counterclockwise" },
  back: { clockwise: "topLeft", counterclockwise: "topRight" },
} as const satisfies Record<Side, object>;

const wayOf = ({ side, turn }: Instruction) => (turn === "double" ? turn : ways[side][turn]);

export function TurnInWords({ instruction }: { instruction: Instruction }) {
  const t = useText();
  const { side, layers, turn, before } = instruction;
  if (isBig(before.size))
    return <>{t(`step.layers.${wayOf(instruction)}`, { layers, side: t(`side.${side}`) })}</>;
  const color = before.hold?.[side];
  const face = color ? t(`color.${color}`) : t(`side.${side}`);
  return (
    <>
      {color && <Chip color={color} />} {t(`step.turn.${turn}`, { face })}
    </>
  );
}

/** What settles any doubt about a turn's direction. */
export function turnHint(t: Text, instruction: Instruction): string {
  const { side, turn, before } = instruction;
  if (isBig(before.size)) return t(`step.way.${wayOf(instruction)}`);
  const way = turn === "double" ? t("step.way.double") : t("step.facing");
  return before.hold ? `${t("step.thatIsSide", { side: t(`side.${side}`) })} ${way}` : way;
}

/** The top front right corner's colors. There is one hold in which a cube shows them. */
export function cornerOf(cube: Cube): Record<"top" | "front" | "right", Color> {
  const [top, right, front] = cube.pieceAt("URF").colors as [Color, Color, Color];
  return { top, front, right };
}

export function holdInWords(t: Text, cube: Cube): string {
  const name = (color: Color) => t(`color.${color}`);
  const { hold } = cube;
  if (hold) {
    const id = isBig(cube.size) ? "step.holdByMiddles" : "step.holdByCenters";
    return t(id, { top: name(hold.top), front: name(hold.front) });
  }
  const { top, front, right } = cornerOf(cube);
  return t("step.holdByCorner", { top: name(top), front: name(front), right: name(right) });
}

/** Something to check on the cube in the hand, where the steps name sides and not colors. */
export function HoldCheck({ cube }: { cube: Cube }) {
  const t = useText();
  if (cube.size === 3) return null;
  const { hold } = cube;
  const sides = hold ?? cornerOf(cube);
  const [top, front, right] = [sides.top, sides.front, sides.right].map((color) => (
    <NamedColor color={color} />
  ));
  return (
    <p class="hint hold-check">
      {hold
        ? t.rich("step.checkMiddles", { top, front })
        : t.rich("step.checkCorner", { top, front, right })}
    </p>
  );
}
