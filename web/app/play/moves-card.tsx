import type { ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Dialect, NotationOptions } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { withDialect } from "../state/editing.ts";
import { playbackOf } from "../state/playback.ts";
import { createRoute } from "../state/route.ts";
import { Button, IconButton, Select, useCopy } from "../ui/controls.tsx";
import { Card } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { dialects } from "../ui/words.ts";

const examples: Record<Dialect, string> = {
  standard: "R U R' U'",
  "lowercase-inverse": "RUru",
  colors: "red clockwise, white double",
};

const rewritings = [
  ["invert", "Invert"],
  ["mirror", "Mirror"],
  ["simplify", "Simplify"],
] as const;

/** A scramble is made before the cube is held as chosen, so it says which hold it is for. */
function Scramble() {
  const site = useSite();
  const { size, state, setup } = site.session.script.value;
  const blank = { setup: "", alg: "", top: "", right: "" };
  const { hold } = useMemo(
    () => playbackOf(site, { ...site.session.script.peek(), ...blank }),
    [size, state],
  );
  const isHoldVisible = size % 2 === 1 || state === "";
  return (
    <p class="setup">
      <span>
        {isHoldVisible
          ? `Scramble, with ${hold.top} on top and ${hold.right} on the right`
          : "Scramble, with the cube held as its stickers were given"}
      </span>{" "}
      <code>{setup}</code>
    </p>
  );
}

function Rewriting() {
  const site = useSite();
  const { qt, session, notices } = site;
  const script = session.script.value;
  const rewrite = (write: (alg: string, options: NotationOptions) => string, to?: Dialect) => {
    const { notation } = session.playback.peek();
    const alg = attempt(() => write(script.alg, { ...notation, dialect: script.dialect }));
    if (typeof alg !== "string") notices.notify({ text: alg.message });
    else session.rewrite({ ...(to ? withDialect(site, script, to) : script), alg });
  };
  return (
    <details>
      <summary>Notation and rewriting</summary>
      <div class="stack">
        <Select
          label="Dialect"
          value={script.dialect}
          options={dialects}
          onChange={(dialect) => session.rewrite(withDialect(site, script, dialect))}
        />
        <div class="row">
          {rewritings.map(([call, title]) => (
            <Button kind="small" onClick={() => rewrite((alg, options) => qt[call](alg, options))}>
              {title}
            </Button>
          ))}
          {dialects
            .filter(([to]) => to !== script.dialect)
            .map(([to]) => (
              <Button
                kind="small"
                onClick={() => rewrite((alg, options) => qt.convert(alg, { ...options, to }), to)}
              >
                Write as {to}
              </Button>
            ))}
        </div>
      </div>
    </details>
  );
}

export function MovesCard({ index }: { index: ReadonlySignal<number> }) {
  const { qt, session } = useSite();
  const { openLink } = useStore(createRoute);
  const copy = useCopy();
  const { alg, setup, dialect } = session.script.value;
  const { error, moves } = session.playback.value;
  const isState = useMemo(() => /^\s*\S{24,}\s*$/.test(alg) && qt.check(alg).solvable, [alg]);
  const tools = (
    <>
      <IconButton
        repeats
        icon="undo"
        label="Undo"
        disabled={!session.canUndo.value}
        onClick={session.undo}
      />
      <IconButton
        repeats
        icon="redo"
        label="Redo"
        disabled={!session.canRedo.value}
        onClick={session.redo}
      />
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
      {setup && <Scramble />}
      <TextBox
        label="Moves"
        rows={2}
        value={alg}
        placeholder={`Drag the cube, or type or paste moves: ${examples[dialect]}`}
        error={error}
        current={moves[index.value - 1]}
        onInput={(text) => {
          if (text.slice(0, -1) === alg || !openLink(text)) session.type(text);
        }}
      />
      {isState && (
        <Button kind="primary" onClick={() => session.setCube(qt.parseCube(alg))}>
          These look like stickers. Load them as a cube
        </Button>
      )}
      <Rewriting />
    </Card>
  );
}
