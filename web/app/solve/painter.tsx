import { useRef } from "preact/hooks";
import { characterOf } from "../../element/keyboard.ts";
import { colorLetters, colors } from "../../engine/toolkit.ts";
import { blank, colorOf, createDraft, faceOrder, sideOf } from "../state/draft.ts";
import { useSwatches } from "../ui/chip.tsx";
import { Button, IconButton } from "../ui/controls.tsx";
import { Problem } from "../ui/layout.tsx";
import { useStore, useText } from "../ui/use-site.ts";
import { capitalized } from "../ui/words.ts";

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

function FaceGrid({ suspects, brush }: { suspects: readonly number[]; brush: string }) {
  const t = useText();
  const draft = useStore(createDraft);
  const swatchOf = useSwatches();
  const grid = useRef<HTMLDivElement>(null);
  const { face, stickers } = draft.painting.value;
  const side = draft.size.value;
  const area = side ** 2;
  const focus = (cell: number) => grid.current?.querySelectorAll("button")[cell]?.focus();

  /** Keys can come faster than the page is drawn, so this reads the draft afresh. */
  const onKey = (event: KeyboardEvent, cell: number) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { face: current } = draft.painting.peek();
    const spot = current * area + cell;
    const letter = characterOf(event).toUpperCase();
    const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (shift) focus(cell + shift);
    else if (event.key === "Backspace" || event.key === "Delete") draft.paint(spot, blank);
    else if (letter !== "" && colorLetters.includes(letter)) {
      draft.paint(spot, letter);
      const next = faceOrder[faceOrder.indexOf(current) + 1];
      if (cell + 1 === area && next !== undefined) draft.showFace(next);
      focus((cell + 1) % area);
    } else return;
    event.preventDefault();
  };

  return (
    <div
      ref={grid}
      class="face-grid"
      style={{ "--side": side }}
      role="group"
      aria-label={t("entry.faceGrid", { side: t(`side.${sideOf(face)}`) })}
    >
      {Array.from({ length: area }, (_, cell) => {
        const spot = face * area + cell;
        const letter = draft.suggested.value[spot];
        const color = colorOf(letter);
        const isSuggested = color !== null && stickers[spot] === blank;
        const isSuspect = suspects.includes(spot);
        return (
          <button
            type="button"
            class={isSuspect ? "suspect" : undefined}
            style={color && !isSuggested ? swatchOf(color) : undefined}
            aria-label={t("entry.sticker", {
              row: Math.floor(cell / side) + 1,
              column: (cell % side) + 1,
              color: color ? t(`color.${color}`) : t("entry.blank"),
              mark: isSuggested ? "suggested" : isSuspect ? "suspect" : "none",
            })}
            onClick={() => draft.paint(spot, brush)}
            onKeyDown={(event) => onKey(event, cell)}
          >
            {isSuggested ? (
              <span class="suggested" style={swatchOf(color)}>
                {letter}?
              </span>
            ) : (
              color && letter
            )}
          </button>
        );
      })}
    </div>
  );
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
  const { blanks = 0, unconfirmed = 0 } = draft.progress.value[step] ?? {};
  const asksToConfirm = blanks === 0 && unconfirmed > 0;
  const isDone = blanks + unconfirmed === 0;
  const isUnfinished = draft.readiness.value.stage === "unfinished";
  const go = (steps: number) => draft.showFace(faceOrder[(step + steps + 6) % 6] ?? 0);
  return (
    <>
      <Palette brush={brush} onBrush={onBrush} />
      <div class="painting">
        <FaceGrid suspects={suspects} brush={brush} />
        <div class="stack">
          {/* It stays on this face, so that pressing twice cannot confirm one that was never seen. */}
          <Button
            kind={asksToConfirm ? "primary" : undefined}
            disabled={!asksToConfirm}
            onClick={() => draft.confirm(face)}
          >
            {isDone ? t("entry.confirmed") : t("entry.confirm")}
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
        {unconfirmed > 0 && t("entry.checkMarked", { count: unconfirmed })}
      </p>
      <Problem
        text={isUnfinished && draft.isContradictory.value ? t("entry.contradictory") : undefined}
      />
    </>
  );
}
