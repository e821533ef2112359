import { useState } from "preact/hooks";
import type { Verdict } from "../../engine/toolkit.ts";
import { createGuide } from "../state/guide.ts";
import { createRoute } from "../state/route.ts";
import { Button, CopyButton, Select } from "../ui/controls.tsx";
import { Card } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { createPlayInputs } from "./inputs.ts";

const formats = ["facelets", "colors", "net"] as const;

export function StateCard() {
  const { t, qt, session, store } = useSite();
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
    if (!checked.solvable) return;
    session.setCube(qt.parseCube(state));
  };

  const messages = verdict?.problems.slice(0, 3).map(({ message }) => message);
  return (
    <Card title={t("state.title")}>
      <TextBox
        label={t("state.label")}
        rows={2}
        value={text}
        placeholder={t("state.placeholder")}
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
          {t("state.repair")}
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
          {t("state.load")}
        </Button>
        <CopyButton what="state" text={() => session.shown.peek().toString(format)} />
        <Select
          isBare
          label={t("state.format")}
          value={format}
          options={formats.map((each) => [each, t(`state.as.${each}`)] as const)}
          onChange={(chosen) => inputs.update((now) => ({ ...now, format: chosen }))}
        />
      </div>
    </Card>
  );
}
