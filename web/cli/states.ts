// Cuts a stream into states. Most take one line, but a net or a cs2030 picture takes several.

import { entriesOf, type Entry } from "./input.ts";

/** A robot that garbles a state waits for its answer, so such a line must not wait for more rows. */
const bareRowWaitMs = 250;

const stickerSymbol = /[\p{L}\p{N}⬜🟥-🟫]/gu;
const pictureTop = /^\s*\.{6}\d{6}\.{6}\s*$/;
/** As drawn around the faces of a net. */
const border = /^\s*\+-[-+\s]*$/;

const widthOf = ({ value }: Entry) => value.match(stickerSymbol)?.length ?? 0;
const repeated = (width: number, rows: number) => Array<number>(rows).fill(width);

/** The number of symbols in each row of the state that this line would begin. */
function shapeFrom(first: Entry): number[] {
  if (pictureTop.test(first.value))
    return [...repeated(6, 3), ...repeated(18, 3), ...repeated(6, 6)];
  const size = widthOf(first);
  if (size < 2 || size > 7) return [size];
  return [...repeated(size, size), ...repeated(4 * size, size), ...repeated(size, size)];
}

/** How many of the lines the first state takes; nothing if that depends on lines yet to come. */
function lengthOfFirst([first, ...rest]: Entry[], mayContinue: boolean): number | undefined {
  if (!first) return undefined;
  const shape = shapeFrom(first);
  // A row with a sticker too many or too few still belongs, so that its cube gets one error.
  const misfit = rest.findIndex((line, i) => Math.abs(widthOf(line) - (shape[i + 1] ?? -2)) > 1);
  const rows = 1 + (misfit < 0 ? rest.length : misfit);
  if (rows === shape.length) return rows;
  if (misfit < 0 && mayContinue) return undefined;
  // Until a wide row has come, they may be just so many bad lines.
  return shape.slice(0, rows).some((width) => width !== shape[0]) ? rows : 1;
}

/** Takes the states that are complete off the front of `lines`. */
function* takeStates(lines: Entry[], mayContinue: boolean): Generator<Entry> {
  for (let length; (length = lengthOfFirst(lines, mayContinue));) {
    const rows = lines.splice(0, length);
    yield { place: rows[0]?.place ?? "", value: rows.map(({ value }) => value).join("\n") };
  }
}

/** Whether nothing but their length makes these lines look like the top of a net. */
const areBare = (lines: Entry[]) =>
  lines.length > 0 && lines.every(({ value }) => /^\S{2,7}\s*$/.test(value));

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
export async function* statesOf(file?: string): AsyncGenerator<Entry> {
  const source = entriesOf(file, { hasStrayNuls: true });
  const lines: Entry[] = [];
  for (;;) {
    const coming = source.next();
    if (areBare(lines) && !(await comesSoon(coming))) yield* takeStates(lines, false);
    const next = await coming;
    if (next.done) break;
    if (!border.test(next.value.value)) lines.push(next.value);
    yield* takeStates(lines, true);
  }
  yield* takeStates(lines, false);
}
