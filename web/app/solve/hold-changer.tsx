import type { Cube, FullHold } from "../../engine/index.ts";
import { createGuide } from "../state/guide.ts";
import { Button } from "../ui/controls.tsx";
import { HoldPicker } from "../ui/hold-picker.tsx";
import { useSite, useStore } from "../ui/use-site.ts";

export function holdInWords(cube: Cube): string {
  if (cube.hold)
    return `Hold the cube with ${cube.hold.top} on top and ${cube.hold.front} toward you`;
  const [top, right, front] = cube.pieceAt("URF").colors;
  return `Hold the cube so that its top front right corner has ${top ?? ""} on top, ${front ?? ""} toward you and ${right ?? ""} on the right`;
}

const rotations = [
  ["y", "Turn it left"],
  ["y'", "Turn it right"],
  ["x'", "Tip it toward me"],
] as const;

/** A cube with centers is held by their colors, and one without is rotated. */
export function HoldChanger({ cube, hold }: { cube: Cube; hold: FullHold }) {
  const { qt } = useSite();
  const { setHold } = useStore(createGuide);
  if (cube.hold)
    return <HoldPicker scheme={cube.scheme} top={hold.top} right={hold.right} onChange={setHold} />;
  const rotate = (rotation: string) =>
    setHold(qt.toColorMoves(rotation, hold, { scheme: cube.scheme }).hold);
  return (
    <>
      <p>{holdInWords(cube)}.</p>
      <div class="row">
        {rotations.map(([rotation, title]) => (
          <Button repeats kind="small" onClick={() => rotate(rotation)}>
            {title}
          </Button>
        ))}
      </div>
    </>
  );
}
