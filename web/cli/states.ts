// Cuts a stream into states. Most take one line, but a net or a cs2030 picture takes several.

import type { Tools } from "../engine/toolkit.ts";
import { entriesOf, type Entry } from "./input.ts";

/** A robot that garbles a state waits for its answer, so such a line must not wait for more rows. */
const bareRowWaitMs = 250;

const textsOf = (lines: Entry[]) => lines.map(({ value }) => value);

/** Takes the states that are complete off the front of `lines`. */
function* takeStates(tools: Tools, lines: Entry[], mayContinue: boolean): Generator<Entry> {
  for (let length; (length = tools.linesOfFirstState(textsOf(lines), mayContinue));) {
    const rows = lines.splice(0, length);
    yield { place: rows[0]?.place ?? "", value: textsOf(rows).join("\n") };
  }
}

async function comesSoon(event: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<boolean>((resolve) => {
    // Input that came while the solver was busy is read before this gives up.
    timer = setTimeout(() => setImmediate(resolve, false), bareRowWaitMs);
  });
  try {
    return await Promise.race([event.then(() => true), silence]);
  } finally {
    clearTimeout(timer);
  }
}

/** Each state in a file, as soon as its last line has arrived. */
export async function* statesOf(tools: Tools, file?: string): AsyncGenerator<Entry> {
  const source = entriesOf(file, { hasStrayNuls: true });
  const lines: Entry[] = [];
  for (;;) {
    const coming = source.next();
    const areBare = lines.length > 0 && lines.every(({ value }) => tools.isBareNetRow(value));
    if (areBare && !(await comesSoon(coming))) yield* takeStates(tools, lines, false);
    const next = await coming;
    if (next.done) break;
    if (!tools.isNetBorder(next.value.value)) lines.push(next.value);
    yield* takeStates(tools, lines, true);
  }
  yield* takeStates(tools, lines, false);
}
