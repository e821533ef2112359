import type { Viewpoint } from "../../element/index.ts";
import type { Color, Side } from "../../engine/toolkit.ts";
import { createDraft } from "../state/draft.ts";
import {
  colorOf,
  type Face,
  faceOfSpot,
  faceOrder,
  lettersOfFace,
  sideOf,
} from "../state/painting.ts";
import { isBig } from "../state/sizes.ts";
import { NamedColor } from "../ui/chip.tsx";
import { useSite, useStore } from "../ui/use-site.ts";

/** For each face: which face is on top while it is toward the user, and from where the picture shows it. */
const holds: Record<Side, { above: Face; viewpoint: Viewpoint }> = {
  top: { above: 5, viewpoint: { longitude: 0, latitude: 68 } },
  right: { above: 0, viewpoint: { longitude: 108, latitude: 18 } },
  front: { above: 0, viewpoint: { longitude: 18, latitude: 18 } },
  bottom: { above: 2, viewpoint: { longitude: 0, latitude: -68 } },
  left: { above: 0, viewpoint: { longitude: 288, latitude: 18 } },
  back: { above: 0, viewpoint: { longitude: 198, latitude: 18 } },
};

export const viewpointFor = (face: Face) => holds[sideOf(face)].viewpoint;

const named = (color: Color) => <NamedColor color={color} />;

/**
 * An odd cube is held by its centers. An even one is turned on from the face before. Once a big one is
 * all painted, its faces may come in any order, so a corner is named too.
 */
function HowToHold() {
  const { t, qt } = useSite();
  const draft = useStore(createDraft);
  const { face, stickers } = draft.painting.value;
  const size = draft.size.value;
  const side = sideOf(face);
  const faceAbove = holds[side].above;

  if (size % 2 === 1) {
    const center = (of: Face) => colorOf(lettersOfFace(stickers, of)[(size ** 2 - 1) / 2]);
    const [toward, above] = [center(face), center(faceAbove)];
    const id = isBig(size) ? "entry.holdMiddles" : "entry.holdToward";
    if (toward && above) return <>{t.rich(id, { toward: named(toward), above: named(above) })}</>;
  }

  // While pictures are taken, the painting may still be another cube's.
  const isGoingRoundAgain =
    draft.way.value === "paint" && draft.progress.value.every(({ blanks }) => blanks === 0);
  const topRight = face * size ** 2 + size - 1;
  const corner = qt.cube(size).pieceAt(topRight).stickers;
  const isAbove = (spot: number) => faceOfSpot(size, spot) === faceAbove;
  const [front, top, right] = [
    topRight,
    corner.find(isAbove),
    corner.find((spot) => spot !== topRight && !isAbove(spot)),
  ].map((spot) => (spot === undefined ? null : colorOf(stickers[spot])));
  const reach = t(`entry.reach.${side}`);
  if (!isBig(size) || !isGoingRoundAgain || !front || !top || !right) return <>{reach}</>;
  const colors = { front: named(front), top: named(top), right: named(right) };
  return (
    <>
      {side === "front" ? t("entry.backToFirst") : reach} {t.rich("entry.holdByCorner", colors)}
    </>
  );
}

/** How to hold the real cube for the face that is being entered. */
export function Holding() {
  const { t } = useSite();
  const draft = useStore(createDraft);
  const { face } = draft.painting.value;
  const number = faceOrder.indexOf(face) + 1;
  return (
    <p class="holding" data-size={draft.size.value} aria-live="polite">
      <strong>{t("entry.faceNumber", { number, side: t(`side.${sideOf(face)}`) })}</strong>{" "}
      <HowToHold />
    </p>
  );
}
