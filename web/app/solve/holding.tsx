import type { Viewpoint } from "../../element/index.ts";
import type { Color, Side } from "../../engine/toolkit.ts";
import { colorOf, createDraft, faceOrder, type Painting, sideOf } from "../state/draft.ts";
import { Chip } from "../ui/chip.tsx";
import { useStore, useText } from "../ui/use-site.ts";

/** For each face: which face is on top while it is toward the user, and from where the picture shows it. */
const holds: Record<Side, { above: Painting["face"]; viewpoint: Viewpoint }> = {
  top: { above: 5, viewpoint: { longitude: 0, latitude: 68 } },
  right: { above: 0, viewpoint: { longitude: 108, latitude: 18 } },
  front: { above: 0, viewpoint: { longitude: 18, latitude: 18 } },
  bottom: { above: 2, viewpoint: { longitude: 0, latitude: -68 } },
  left: { above: 0, viewpoint: { longitude: 288, latitude: 18 } },
  back: { above: 0, viewpoint: { longitude: 198, latitude: 18 } },
};

export const viewpointFor = (face: Painting["face"]) => holds[sideOf(face)].viewpoint;

/** How to hold the real cube for the face that is being entered. */
export function Holding() {
  const t = useText();
  const { painting, size } = useStore(createDraft);
  const { face, stickers } = painting.value;
  const side = sideOf(face);
  const center = (number: number) => (size.value === 3 ? colorOf(stickers[number * 9 + 4]) : null);
  const [toward, above] = [center(face), center(holds[side].above)];
  const named = (color: Color) => (
    <>
      <Chip color={color} /> {t(`color.${color}`)}
    </>
  );
  return (
    <p class="holding" aria-live="polite">
      <strong>
        {t("entry.faceNumber", { number: faceOrder.indexOf(face) + 1, side: t(`side.${side}`) })}
      </strong>{" "}
      {toward && above
        ? t.rich("entry.holdToward", { toward: named(toward), above: named(above) })
        : t(`entry.reach.${side}`)}
    </p>
  );
}
