import { computed, type ReadonlySignal } from "@preact/signals";
import type { ColorMove } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { listed } from "../state/editing.ts";
import { change, reading, session } from "../state/session.ts";
import { Chip } from "../ui/chip.tsx";
import { HoldPicker } from "../ui/hold-picker.tsx";
import { Card } from "../ui/layout.tsx";
import { counted } from "../ui/words.ts";

const mostRows = 200;

const rows = computed(() => {
  const { size, scheme, hold: first } = reading.value.start;
  if (!first) return [];
  let hold = first;
  return listed.value.slice(0, mostRows).map(({ move }) => {
    const colored = qt.toColorMoves(move, hold, { size, scheme });
    const newHold =
      colored.hold.top === hold.top && colored.hold.right === hold.right ? undefined : colored.hold;
    hold = colored.hold;
    return { move, turns: colored.moves, newHold };
  });
});

function Turn({ color, turn, layers: [first, last] }: Required<ColorMove>) {
  return (
    <div>
      <Chip color={color} /> {color} {turn}
      {last > 1 && (first === last ? `, layer ${last}` : `, layers ${first}–${last}`)}
    </div>
  );
}

export function HoldCard({ index }: { index: ReadonlySignal<number> }) {
  const { start } = reading.value;
  const { top, right } = session.value;
  const hold =
    start.hold ??
    qt
      .cube(3, { scheme: start.scheme })
      .heldAs({ ...(top && { top }), ...(right && { right }) } as object).hold ??
    start.scheme;
  const hidden = listed.value.length - rows.value.length;
  return (
    <Card title="Hold">
      <HoldPicker
        scheme={start.scheme}
        top={hold.top}
        right={hold.right}
        onChange={(chosen) => {
          change({ top: chosen.top, right: chosen.right });
        }}
      />
      {rows.value.length > 0 && (
        <div class="table-scroller" tabIndex={0} role="group" aria-label="The moves both ways">
          <table>
            <thead>
              <tr>
                <th>As held</th>
                <th>By color</th>
              </tr>
            </thead>
            <tbody>
              {rows.value.map(({ move, turns, newHold }, i) => (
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
