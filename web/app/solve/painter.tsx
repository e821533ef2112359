import { useRef } from "preact/hooks";
import { characterOf } from "../../element/keyboard.ts";
import { colorLetters, colors, sides } from "../../engine/arguments.ts";
import { blank, colorOf, createDraft, faceOrder } from "../state/draft.ts";
import { useSwatches } from "../ui/chip.tsx";
import { Button, IconButton } from "../ui/controls.tsx";
import { Problem } from "../ui/layout.tsx";
import { useStore } from "../ui/use-site.ts";
import { capitalized, counted } from "../ui/words.ts";

interface BrushProps {
  /** A color's letter, or `blank` to erase. */
  brush: string;
  onBrush: (letter: string) => void;
}

function Palette({ brush, onBrush }: BrushProps) {
  const { size, suggested } = useStore(createDraft);
  const swatchOf = useSwatches();
  return (
    <div class="palette" role="radiogroup" aria-label="Color to paint with">
      {colors.map((color, i) => {
        const letter = colorLetters.charAt(i);
        const left = size.value ** 2 - suggested.value.split(letter).length + 1;
        return (
          <label style={swatchOf(color)}>
            <input
              type="radio"
              name="brush"
              aria-label={`${capitalized(color)}: ${Math.abs(left)} ${left < 0 ? "too many" : "left"}`}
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
      aria-label={`The ${sides[face] ?? ""} face. Letter keys paint.`}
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
            aria-label={`Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}: ${color ?? "blank"}${isSuggested ? ", suggested" : ""}${isSuspect ? ", check this" : ""}`}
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
            {isDone ? "Confirmed" : "Confirm face"}
          </Button>
          <Button
            kind={isUnfinished && !asksToConfirm ? "primary" : undefined}
            onClick={() => go(1)}
          >
            Next face
          </Button>
          <Button kind="small" onClick={() => go(-1)}>
            Previous face
          </Button>
          <div class="row">
            <IconButton
              repeats
              icon="undo"
              label="Undo"
              disabled={!draft.canUndo.value}
              onClick={draft.undo}
            />
            <Button
              kind={brush === blank ? "primary" : "small"}
              onClick={() => onBrush(brush === blank ? "W" : blank)}
            >
              {brush === blank ? "Erasing" : "Erase"}
            </Button>
          </div>
        </div>
      </div>
      <p class="report" role="status">
        {unconfirmed > 0 &&
          `Check the ${counted(unconfirmed, "marked sticker")} against your cube. Paint over any that differ, then confirm the face.`}
      </p>
      <Problem
        text={
          isUnfinished && draft.isContradictory.value
            ? "These colors cannot all be right on a usual cube, so the suggestions are gone. Paint the blank stickers as your cube shows them, and we will look for the slip."
            : undefined
        }
      />
    </>
  );
}
