import type { ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ColorMove, Quarterturn } from "../../engine/index.ts";
import type { Playback } from "../state/playback.ts";
import { Chip } from "../ui/chip.tsx";
import { SharedHoldPicker } from "../ui/hold-picker.tsx";
import { Card } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { counted } from "../ui/words.ts";
import { createStopwatch } from "./stopwatch.ts";

const mostRows = 200;

function rowsOf(qt: Quarterturn, { start, moves }: Playback) {
  const { size, scheme, hold: first } = start;
  if (!first) return [];
  let hold = first;
  return moves.slice(0, mostRows).map(({ move }) => {
    const colored = qt.toColorMoves(move, hold, { size, scheme });
    const newHold =
      colored.hold.top === hold.top && colored.hold.right === hold.right ? undefined : colored.hold;
    hold = colored.hold;
    return { move, turns: colored.moves, newHold };
  });
}

function Turn({ color, turn, layers: [first, last] }: Required<ColorMove>) {
  return (
    <div>
      <Chip color={color} /> {color} {turn}
      {last > 1 && (first === last ? `, layer ${last}` : `, layers ${first}–${last}`)}
    </div>
  );
}

export function HoldCard({ index }: { index: ReadonlySignal<number> }) {
  const { qt, session } = useSite();
  const stopwatch = useStore(createStopwatch);
  const playback = session.playback.value;
  const { start, moves } = playback;
  const rows = useMemo(() => rowsOf(qt, playback), [playback]);
  const hidden = moves.length - rows.length;
  return (
    <Card title="Hold">
      <SharedHoldPicker around={stopwatch.across} />
      {moves.length > 0 && playback.notation.dialect !== "colors" && (
        <p class="hint">
          {session.isFreeSequence.value
            ? "In another hold, the same letters turn other colors."
            : "In another hold, the moves get other letters, so that they do the same to this cube."}
        </p>
      )}
      {rows.length > 0 && (
        <div class="table-scroller" tabIndex={0} role="group" aria-label="The moves both ways">
          <table>
            <thead>
              <tr>
                <th>As held</th>
                <th>By color</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ move, turns, newHold }, i) => (
                <tr aria-current={i === index.value - 1 ? "step" : undefined}>
                  <td>
                    <code>{move}</code>
                  </td>
                  <td>
                    {turns.map((turn) => (
                      <Turn {...turn} />
                    ))}
                    {newHold && (
                      <div class="hint">
                        now {newHold.top} on top, {newHold.right} on the right
                      </div>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {hidden > 0 && (
        <p class="hint">
          {start.hold
            ? `And ${counted(hidden, "more move")}.`
            : "This size has no fixed centers, so its turns cannot be named by color."}
        </p>
      )}
    </Card>
  );
}
