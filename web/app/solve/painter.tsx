import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { colorLetters, colors, sides } from "../../engine/arguments.ts";
import { swatchOf } from "../ui/chip.tsx";
import { Button, IconButton } from "../ui/controls.tsx";
import { capitalized } from "../ui/words.ts";
import {
  blank,
  colorOf,
  draft,
  earlierDrafts,
  faceOrder,
  filled,
  paint,
  showFace,
  size,
  undoEdit,
} from "./draft.ts";
import { faceStep } from "./holding.tsx";

export const brush = signal("W");

function Palette() {
  return (
    <div class="palette" role="radiogroup" aria-label="Color to paint with">
      {colors.map((color, i) => {
        const letter = colorLetters.charAt(i);
        const left = size.value ** 2 - filled.value.split(letter).length + 1;
        return (
          <label style={swatchOf(color)}>
            <input
              type="radio"
              name="brush"
              aria-label={`${capitalized(color)}: ${Math.abs(left)} ${left < 0 ? "too many" : "left"}`}
              checked={brush.value === letter}
              onChange={() => (brush.value = letter)}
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

function FaceGrid({ suspects }: { suspects: readonly number[] }) {
  const grid = useRef<HTMLDivElement>(null);
  const { face, stickers } = draft.value;
  const side = size.value;
  const area = side ** 2;
  const focus = (cell: number) => grid.current?.querySelectorAll("button")[cell]?.focus();

  /** Keys can come faster than the page is drawn, so this reads the draft afresh. */
  const onKey = (event: KeyboardEvent, cell: number) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const spot = draft.peek().face * area + cell;
    const letter = event.key.toUpperCase();
    const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (shift) focus(cell + shift);
    else if (event.key === "Backspace" || event.key === "Delete") paint(spot, blank);
    else if (letter.length === 1 && colorLetters.includes(letter)) {
      paint(spot, letter);
      const next = faceOrder[faceStep.peek() + 1];
      if (cell + 1 === area && next !== undefined) showFace(next);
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
        const color = colorOf(filled.value[spot]);
        const isForced = color !== null && stickers[spot] === blank;
        const isSuspect = suspects.includes(spot);
        return (
          <button
            type="button"
            class={isSuspect ? "suspect" : undefined}
            style={color ? swatchOf(color) : undefined}
            aria-label={`Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}: ${color ?? "blank"}${isForced ? ", filled in for you" : ""}${isSuspect ? ", check this" : ""}`}
            onClick={() => paint(spot, brush.value)}
            onKeyDown={(event) => onKey(event, cell)}
          >
            {color && <span class={isForced ? "forced" : undefined}>{filled.value[spot]}</span>}
          </button>
        );
      })}
    </div>
  );
}

export function FaceButtons({ isNextPrimary }: { isNextPrimary: boolean }) {
  const go = (steps: number) => showFace(faceOrder[(faceStep.value + steps + 6) % 6] ?? 0);
  return (
    <>
      <Button kind={isNextPrimary ? "primary" : undefined} onClick={() => go(1)}>
        Next face
      </Button>
      <Button kind="small" onClick={() => go(-1)}>
        Previous face
      </Button>
    </>
  );
}

export function Painter({ suspects }: { suspects: readonly number[] }) {
  return (
    <>
      <Palette />
      <div class="painting">
        <FaceGrid suspects={suspects} />
        <div class="stack">
          <FaceButtons isNextPrimary={filled.value.includes(blank)} />
          <div class="row">
            <IconButton
              icon="undo"
              label="Undo"
              disabled={earlierDrafts.value.length === 0}
              onClick={undoEdit}
            />
            <Button
              kind={brush.value === blank ? "primary" : "small"}
              onClick={() => (brush.value = brush.value === blank ? "W" : blank)}
            >
              {brush.value === blank ? "Erasing" : "Erase"}
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}
