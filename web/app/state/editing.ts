// Adding moves to the session's text while keeping what the user wrote.

import { computed } from "@preact/signals";
import { type ListedMove, QuarterturnError } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { qt } from "../engine.ts";
import { read, reading, type Session, session } from "./session.ts";

/** How the session's moves are to be read. */
export const notation = computed(() => {
  const { playable, start } = reading.value;
  return { size: start.size, dialect: playable.dialect, scheme: start.hold ?? start.scheme };
});

export const listed = computed<readonly ListedMove[]>(() =>
  qt.listMoves(reading.value.playable.alg, notation.value),
);

const joined = (moves: readonly ListedMove[]) => moves.map(({ move }) => move).join(" ");

/** The text of the first `count` moves, as it was written if it can be cut there. */
function textUpTo(count: number): string | undefined {
  const { alg } = session.peek();
  const moves = listed.peek();
  if (count >= moves.length) return alg.trimEnd();
  const cut = alg.slice(0, moves[count - 1]?.end ?? 0);
  const kept = attempt(() => qt.listMoves(cut, notation.peek()));
  return !(kept instanceof QuarterturnError) && joined(kept) === joined(moves.slice(0, count))
    ? cut
    : undefined;
}

/** The same start, told without `setup` or `anchor`, which depend on the dialect and the moves. */
export function bakedStart(): Partial<Session> {
  return {
    state: reading.peek().start.toString("colors"),
    setup: "",
    anchor: "start",
    top: "",
    right: "",
  };
}

/**
 * The changes that put `moves`, in the standard dialect, after the first `count`. Where the
 * session's dialect cannot say just that, all is rewritten in the standard one.
 */
export function withMoves(count: number, moves: string, comment = ""): Partial<Session> {
  const now = session.peek();
  const { size, dialect } = notation.peek();
  const before = joined(listed.peek().slice(0, count));
  const start = now.anchor === "end" ? bakedStart() : {};
  const extended = (text: string, addition: string, separator: string) => {
    const needsLine =
      comment !== "" || /(\/\/|#)[^\n]*$/.test(text.slice(text.lastIndexOf("\n") + 1));
    return `${text}${text === "" ? "" : needsLine ? "\n" : separator}${addition}${comment && ` // ${comment}`}`;
  };

  const text = textUpTo(count);
  if (dialect === "standard") return { ...start, alg: extended(text ?? before, moves, " ") };
  const reached = reading.peek().start.apply(before);
  const written = attempt(() =>
    qt.convert(moves, { size, to: dialect, scheme: reached.hold ?? undefined }),
  );
  if (text !== undefined && typeof written === "string") {
    const changes = { ...start, alg: extended(text, written, dialect === "colors" ? ", " : " ") };
    if (read({ ...now, ...changes }).end.equals(reached.apply(moves))) return changes;
  }
  return {
    ...(now.setup ? bakedStart() : start),
    dialect: "standard",
    alg: extended(before, moves, " "),
  };
}

/** The changes that have the moves read in another dialect, from the same start. */
export function withDialect(dialect: Session["dialect"]): Partial<Session> {
  const now = session.peek();
  const setup = attempt(() =>
    qt.convert(now.setup, { size: now.size, dialect: now.dialect, to: dialect }),
  );
  const startOf = (changes: Partial<Session>) => read({ ...now, ...changes, alg: "" }).start;
  if (typeof setup === "string" && startOf({ dialect, setup }).equals(startOf({})))
    return { dialect, setup };
  return { dialect, setup: "", state: startOf({ top: "", right: "" }).toString("colors") };
}
