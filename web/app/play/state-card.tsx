import { useState } from "preact/hooks";
import type { Format, Verdict } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { openInEntry } from "../solve/guide-state.ts";
import { openLink } from "../state/links.ts";
import { reading, setCube } from "../state/session.ts";
import { Button, CopyButton, Select } from "../ui/controls.tsx";
import type { CubeRef } from "../ui/cube-view.tsx";
import { Card } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { stopwatch } from "./timer.tsx";

const formats: readonly (readonly [Format, string])[] = [
  ["facelets", "as faces"],
  ["colors", "as colors"],
  ["net", "as a net"],
];

export function StateCard({ element }: { element: CubeRef }) {
  const [text, setText] = useState("");
  const [verdict, setVerdict] = useState<Verdict>();
  const [format, setFormat] = useState<Format>("facelets");

  const load = (state: string, { isQuiet = false } = {}) => {
    if (!isQuiet && openLink(state)) return;
    const checked = qt.check(state);
    const isUnfinished = checked.problems[0]?.code === "length";
    setText(state);
    setVerdict(isQuiet && isUnfinished ? undefined : checked);
    if (checked.solvable === false) return;
    stopwatch.clear();
    setCube(qt.parseCube(state));
  };

  const messages = verdict?.problems.slice(0, 3).map(({ message }) => message);
  return (
    <Card title="Stickers">
      <TextBox
        label="State"
        rows={2}
        value={text}
        placeholder="Paste a cube's colors: up, right, front, down, left, back"
        error={messages?.length ? { message: messages.join(" ") } : undefined}
        onInput={(state) => {
          // A paste is judged at once; typing is left in peace until it is complete.
          load(state, {
            isQuiet: Math.abs(state.length - text.length) === 1 || state.trim() === "",
          });
        }}
      />
      {verdict?.solvable === false && verdict.problems[0]?.code !== "length" && (
        <a href="#workspace=solve" onClick={() => openInEntry(text)}>
          See the stickers, and repair them
        </a>
      )}
      <div class="row">
        <Button
          kind="small"
          disabled={!text.trim()}
          onClick={() => {
            load(text);
          }}
        >
          Load
        </Button>
        <CopyButton
          what="the state"
          text={() => (element.current?.cube ?? reading.peek().end).toString(format)}
        />
        <Select
          isBare
          label="Format to copy"
          value={format}
          options={formats}
          onChange={setFormat}
        />
      </div>
    </Card>
  );
}
