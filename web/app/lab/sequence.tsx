import { useState } from "preact/hooks";
import { qt } from "../engine.ts";
import { withDialect } from "../state/editing.ts";
import { change, session } from "../state/session.ts";
import { Button, Select } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { dialects } from "../ui/words.ts";
import { code, Facts } from "./facts.tsx";
import { effectDecoration, linkable, type ToolProps, tried } from "./tool.ts";

const other = linkable("other", "");

export function Sequence({ tabs }: ToolProps) {
  const { alg, size, dialect } = session.value;
  const notation = { size, dialect };
  const [chosen, setChosen] = useState({ alg, power: 1 });
  const power = chosen.alg === alg ? chosen.power : 1;
  const [analysis, error] = tried(() => qt.analyze(alg, notation));
  const [standard = ""] = tried(() => qt.convert(alg, notation));
  const setup = power === 1 ? standard : `(${standard})${power}`;
  const [raised] = tried(() => qt.analyze(setup, { size }));
  const [comparison, otherError] = tried(() =>
    analysis && other.value.trim() ? qt.compare(alg, other.value, notation) : undefined,
  );
  const rewritten = (write: "invert" | "mirror" | "simplify") =>
    code(tried(() => qt[write](alg, notation).slice(0, 2000))[0]);
  const stepPower = (steps: number) =>
    analysis &&
    setChosen({ alg, power: (power + steps + analysis.order + 1) % (analysis.order + 1) });

  return (
    <Workspace
      height="medium"
      stage={
        <CubeView script={{ size, setup }} decoration={raised && effectDecoration(raised, size)} />
      }
    >
      {tabs}
      <Card title="What does this sequence do?">
        <TextBox
          label="Sequence"
          hidesLabel
          value={alg}
          placeholder="Type one, such as R U R' U'"
          error={error}
          onInput={(text) => change({ alg: text }, { isTyping: true })}
        />
        <Select
          label="Dialect"
          value={dialect}
          options={dialects}
          onChange={(value) => change(withDialect(value))}
        />
        {analysis && alg.trim() && (
          <>
            <Facts
              facts={{
                Pieces: code(analysis.cycles),
                Order: `${analysis.order}${analysis.repeatsToSolved === analysis.order ? "" : `, but it looks solved after ${analysis.repeatsToSolved}`}`,
                Parity:
                  analysis.parity === analysis.edgeParity || size === 2
                    ? analysis.parity
                    : `corners ${analysis.parity}, edges ${analysis.edgeParity}`,
                ...(power !== 1 && { [`Power ${power}`]: code(raised?.cycles) }),
              }}
            />
            <div class="row">
              <Button kind="small" label="Lower power" onClick={() => stepPower(-1)}>
                −
              </Button>
              <span>
                Power {power} of {analysis.order}
              </span>
              <Button kind="small" label="Higher power" onClick={() => stepPower(1)}>
                +
              </Button>
            </div>
          </>
        )}
      </Card>
      {analysis && alg.trim() && (
        <>
          <Card title="Its relatives">
            <Facts
              facts={{
                Inverse: rewritten("invert"),
                Mirror: rewritten("mirror"),
                Simplified: rewritten("simplify"),
              }}
            />
            <TextBox
              label="Compare with"
              value={other.value}
              error={otherError}
              onInput={(text) => (other.value = text)}
            />
            <p role="status">
              {comparison &&
                `They are ${comparison.equal ? "equal" : "not equal"}, and they ${comparison.commute ? "commute" : "do not commute"}.`}
            </p>
          </Card>
          <Fold title="Stickers, and the two-row form">
            <p>{code(analysis.stickerCycles)}</p>
            <pre class="output" tabIndex={0}>
              {analysis.twoRow
                .map((row) => row.map((name) => name.padEnd(size > 3 ? 6 : 4)).join(""))
                .join("\n")}
            </pre>
          </Fold>
        </>
      )}
    </Workspace>
  );
}
