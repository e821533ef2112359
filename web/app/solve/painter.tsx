import { colorLetters, colors } from "../../engine/toolkit.ts";
import type { Text } from "../locales/text.ts";
import { createDraft } from "../state/draft.ts";
import { blank, type FaceProgress, faceOrder } from "../state/painting.ts";
import { useSwatches } from "../ui/chip.tsx";
import { Button, IconButton } from "../ui/controls.tsx";
import { Problem } from "../ui/layout.tsx";
import { useStore, useText } from "../ui/use-site.ts";
import { capitalized } from "../ui/words.ts";
import { FaceGrid } from "./face-grid.tsx";

/** Whether a face needs all of a phone's width, and has its buttons below it. */
export const isWideFace = (size: number) => size > 4;

interface BrushProps {
  /** A color's letter, or `blank` to erase. */
  brush: string;
  onBrush: (letter: string) => void;
}

function Palette({ brush, onBrush }: BrushProps) {
  const t = useText();
  const { size, suggested } = useStore(createDraft);
  const swatchOf = useSwatches();
  return (
    <div class="palette" role="radiogroup" aria-label={t("entry.brush")}>
      {colors.map((color, i) => {
        const letter = colorLetters.charAt(i);
        const left = size.value ** 2 - suggested.value.split(letter).length + 1;
        return (
          <label style={swatchOf(color)}>
            <input
              type="radio"
              name="brush"
              aria-label={t(left < 0 ? "entry.tooMany" : "entry.left", {
                color: capitalized(t(`color.${color}`)),
                count: Math.abs(left),
              })}
              checked={brush === letter}
              onChange={() => onBrush(letter)}
            />
            <span aria-hidden="true">
              {letter} <b>{left < 0 ? `+${-left}!` : left}</b>
            </span>
          </label>
        );
      })}
    </div>
  );
}

/** What the user is asked to check on this face, if anything. */
function requestOf(t: Text, { blanks, unconfirmed: count, needsComparing }: FaceProgress) {
  if (blanks === 0 && needsComparing)
    return count > 0 ? t("entry.compareMarked", { count }) : t("entry.compare");
  return count > 0 ? t("entry.checkMarked", { count }) : undefined;
}

export function Painter({
  suspects,
  brush,
  onBrush,
}: BrushProps & { suspects: readonly number[] }) {
  const t = useText();
  const draft = useStore(createDraft);
  const { face } = draft.painting.value;
  const step = faceOrder.indexOf(face);
  const progress = draft.progress.value[step];
  const { blanks = 0, needsComparing, isDone } = progress ?? {};
  const asksToConfirm = blanks === 0 && !isDone;
  const isUnfinished = draft.readiness.value.stage === "unfinished";
  const go = (steps: number) => draft.showFace(faceOrder[(step + steps + 6) % 6] ?? 0);
  return (
    <>
      <Palette brush={brush} onBrush={onBrush} />
      <div class={isWideFace(draft.size.value) ? "painting wide" : "painting"}>
        <FaceGrid suspects={suspects} brush={brush} />
        <div class="stack">
          {/* It stays on this face, so that pressing twice cannot confirm one that was never seen. */}
          <Button
            kind={asksToConfirm ? "primary" : undefined}
            disabled={!asksToConfirm}
            onClick={() => draft.confirm(face)}
          >
            {isDone
              ? t("entry.confirmed")
              : t(needsComparing ? "entry.confirmSame" : "entry.confirm")}
          </Button>
          <Button
            kind={isUnfinished && !asksToConfirm ? "primary" : undefined}
            onClick={() => go(1)}
          >
            {t("entry.nextFace")}
          </Button>
          <Button kind="small" onClick={() => go(-1)}>
            {t("entry.previousFace")}
          </Button>
          <div class="row">
            <IconButton
              repeats
              icon="undo"
              label={t("common.undo")}
              disabled={!draft.canUndo.value}
              onClick={draft.undo}
            />
            <Button
              kind={brush === blank ? "primary" : "small"}
              onClick={() => onBrush(brush === blank ? "W" : blank)}
            >
              {brush === blank ? t("entry.erasing") : t("entry.erase")}
            </Button>
          </div>
        </div>
      </div>
      <p class="report" role="status">
        {progress && requestOf(t, progress)}
      </p>
      <Problem
        text={isUnfinished && draft.isContradictory.value ? t("entry.contradictory") : undefined}
      />
    </>
  );
}
