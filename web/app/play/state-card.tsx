import { useState } from "preact/hooks";
import type { Verdict } from "../../engine/index.ts";
import { createGuide } from "../state/guide.ts";
import { createRoute } from "../state/route.ts";
import { Button, CopyButton, Select } from "../ui/controls.tsx";
import { Card } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { createPlayInputs, type PlayInputs } from "./inputs.ts";

const formats: readonly (readonly [PlayInputs["format"], string])[] = [
  ["facelets", "as faces"],
  ["colors", "as colors"],
  ["net", "as a net"],
];

export function StateCard() {
  const { qt, session, store } = useSite();
  const { openLink } = useStore(createRoute);
  const inputs = useStore(createPlayInputs);
  const { state: text, format } = inputs.value;
  const [verdict, setVerdict] = useState<Verdict>();

  const load = (state: string, { isQuiet = false } = {}) => {
    if (!isQuiet && openLink(state)) return;
    const checked = qt.check(state);
    const isUnfinished = checked.problems[0]?.code === "length";
    inputs.update((now) => ({ ...now, state }));
    setVerdict(isQuiet && isUnfinished ? undefined : checked);
    if (checked.solvable === false) return;
    session.setCube(qt.parseCube(state));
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
        <a href="#workspace=solve" onClick={() => store(createGuide).mend(text)}>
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
        <CopyButton what="the state" text={() => session.shown.peek().toString(format)} />
        <Select
          isBare
          label="Format to copy"
          value={format}
          options={formats}
          onChange={(chosen) => inputs.update((now) => ({ ...now, format: chosen }))}
        />
      </div>
    </Card>
  );
}
