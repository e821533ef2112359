import type { ReadonlySignal } from "@preact/signals";
import type { Dialect } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { qt } from "../engine.ts";
import { listed, notation, withDialect } from "../state/editing.ts";
import { openLink } from "../state/links.ts";
import { notify } from "../state/notices.ts";
import {
  canRedo,
  canUndo,
  change,
  reading,
  redo,
  type Session,
  session,
  setCube,
  undo,
} from "../state/session.ts";
import { Button, copy, IconButton, Select } from "../ui/controls.tsx";
import { Card } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { dialects } from "../ui/words.ts";

const examples: Record<Dialect, string> = {
  standard: "R U R' U'",
  "lowercase-inverse": "RUru",
  colors: "red clockwise, white double",
};

function rewrite(
  write: (alg: string, options: typeof notation.value) => string,
  others: Partial<Session> = {},
): void {
  const alg = attempt(() => write(session.peek().alg, notation.peek()));
  if (typeof alg === "string") change({ ...others, alg });
  else notify({ text: alg.message });
}

export function MovesCard({ index }: { index: ReadonlySignal<number> }) {
  const { alg, setup, dialect } = session.value;
  const isState = /^\s*\S{24,}\s*$/.test(alg) && qt.check(alg).solvable;
  const tools = (
    <>
      <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
      <IconButton
        icon="copy"
        label="Copy the moves"
        disabled={!alg}
        onClick={() => copy(alg, "the moves")}
      />
    </>
  );
  return (
    <Card title="Turns" tools={tools}>
      {setup && (
        <p class="setup">
          <span>Scramble</span> <code>{setup}</code>
        </p>
      )}
      <TextBox
        label="Moves"
        rows={2}
        value={alg}
        placeholder={`Drag the cube, or type or paste moves: ${examples[dialect]}`}
        error={reading.value.error}
        current={listed.value[index.value - 1]}
        onInput={(text) => {
          if (text.slice(0, -1) === alg || !openLink(text))
            change({ alg: text }, { isTyping: true });
        }}
      />
      {isState && (
        <Button
          kind="primary"
          onClick={() => {
            setCube(qt.parseCube(alg));
          }}
        >
          These look like stickers. Load them as a cube
        </Button>
      )}
      <details>
        <summary>Notation and rewriting</summary>
        <div class="stack">
          <Select
            label="Dialect"
            value={dialect}
            options={dialects}
            onChange={(value) => {
              change(withDialect(value));
            }}
          />
          <div class="row">
            <Button
              kind="small"
              onClick={() => {
                rewrite((text, options) => qt.invert(text, options));
              }}
            >
              Invert
            </Button>
            <Button
              kind="small"
              onClick={() => {
                rewrite((text, options) => qt.mirror(text, options));
              }}
            >
              Mirror
            </Button>
            <Button
              kind="small"
              onClick={() => {
                rewrite((text, options) => qt.simplify(text, options));
              }}
            >
              Simplify
            </Button>
            {dialects
              .filter(([to]) => to !== dialect)
              .map(([to]) => (
                <Button
                  kind="small"
                  onClick={() => {
                    rewrite(
                      (text, options) => qt.convert(text, { ...options, to }),
                      withDialect(to),
                    );
                  }}
                >
                  Write as {to}
                </Button>
              ))}
          </div>
        </div>
      </details>
    </Card>
  );
}
