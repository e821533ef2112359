import { sides } from "../../engine/arguments.ts";
import type { Viewpoint } from "../../element/index.ts";
import { colorOf, createDraft, faceOrder } from "../state/draft.ts";
import { Chip } from "../ui/chip.tsx";
import { useStore } from "../ui/use-site.ts";

/** For each face in URFDLB order: how to get there from the one before, and what is then on top. */
const holds: readonly { how: string; above: number; viewpoint: Viewpoint }[] = [
  {
    how: "Go back to the first face, then tip the top toward you.",
    above: 5,
    viewpoint: { longitude: 0, latitude: 68 },
  },
  {
    how: "Turn the whole cube left, to see the right side.",
    above: 0,
    viewpoint: { longitude: 108, latitude: 18 },
  },
  { how: "Start with any side toward you.", above: 0, viewpoint: { longitude: 18, latitude: 18 } },
  {
    how: "Go back to the first face, then tip the bottom toward you.",
    above: 2,
    viewpoint: { longitude: 0, latitude: -68 },
  },
  { how: "Turn it left once more.", above: 0, viewpoint: { longitude: 288, latitude: 18 } },
  {
    how: "Turn it left again, to see the back.",
    above: 0,
    viewpoint: { longitude: 198, latitude: 18 },
  },
];

export const viewpointFor = (face: number) => holds[face]?.viewpoint;

/** How to hold the real cube for the face that is being entered. */
export function Holding() {
  const { painting, size } = useStore(createDraft);
  const { face, stickers } = painting.value;
  const center = (number = 0) => (size.value === 3 ? colorOf(stickers[number * 9 + 4]) : null);
  const [toward, above] = [center(face), center(holds[face]?.above)];
  return (
    <p class="holding" aria-live="polite">
      <strong>
        {faceOrder.indexOf(face) + 1} of 6, {sides[face]} face.
      </strong>{" "}
      {toward && above ? (
        <>
          Hold <Chip color={toward} /> {toward} toward you, <Chip color={above} /> {above} on top.
        </>
      ) : (
        holds[face]?.how
      )}
    </p>
  );
}
