import { useRef, useState } from "preact/hooks";
import { characterOf } from "../../element/keyboard.ts";
import { colorLetters } from "../../engine/toolkit.ts";
import { createDraft } from "../state/draft.ts";
import { blank, colorOf, faceOrder, sideOf } from "../state/painting.ts";
import { useSwatches } from "../ui/chip.tsx";
import { useStore, useText } from "../ui/use-site.ts";
import { useStroke } from "./use-stroke.ts";

/** The face that is being entered, to be painted by a tap, a drag or a key. */
export function FaceGrid({ suspects, brush }: { suspects: readonly number[]; brush: string }) {
  const t = useText();
  const draft = useStore(createDraft);
  const swatchOf = useSwatches();
  const grid = useRef<HTMLDivElement>(null);
  const { face, stickers } = draft.painting.value;
  const side = draft.size.value;
  const area = side ** 2;
  const focus = (cell: number) => grid.current?.querySelectorAll("button")[cell]?.focus();
  /** The whole grid is one stop for Tab, and the arrows move within it. */
  const [tabStop, setTabStop] = useState(0);
  const paint = (cells: number[]) =>
    draft.paint(
      cells.map((cell) => face * area + cell),
      brush,
    );
  const stroke = useStroke(paint);

  /** Keys can come faster than the page is drawn, so this reads the draft afresh. */
  const onKey = (event: KeyboardEvent, cell: number) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { face: current } = draft.painting.peek();
    const spot = current * area + cell;
    const letter = characterOf(event).toUpperCase();
    const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (shift) focus(cell + shift);
    else if (event.key === "Backspace" || event.key === "Delete") draft.paint([spot], blank);
    else if (letter !== "" && colorLetters.includes(letter)) {
      draft.paint([spot], letter);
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
      {...stroke.listeners}
    >
      {Array.from({ length: area }, (_, cell) => {
        const spot = face * area + cell;
        const isTouched = stroke.touched?.has(cell) ?? false;
        const letter = isTouched ? brush : draft.suggested.value[spot];
        const color = colorOf(letter);
        const isSuggested = color !== null && stickers[spot] === blank && !isTouched;
        const isSuspect = suspects.includes(spot);
        return (
          <button
            type="button"
            class={isSuspect ? "suspect" : undefined}
            style={color && !isSuggested ? swatchOf(color) : undefined}
            tabIndex={cell === tabStop % area ? 0 : -1}
            aria-label={t("entry.sticker", {
              row: Math.floor(cell / side) + 1,
              column: (cell % side) + 1,
              color: color ? t(`color.${color}`) : t("entry.blank"),
              mark: isSuggested ? "suggested" : isSuspect ? "suspect" : "none",
            })}
            // A pointer's click has been painted as a stroke already.
            onClick={({ detail: clicksInARow }) => clicksInARow === 0 && paint([cell])}
            onFocus={() => setTabStop(cell)}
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
