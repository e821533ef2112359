import { withDialect } from "../state/editing.ts";
import { Button, Select } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite } from "../ui/use-site.ts";
import { dialects } from "../ui/words.ts";
import { code, Facts } from "./facts.tsx";
import { effectDecoration, useHeldCube } from "./held-cube.ts";
import { countIn, type ToolProps, tried, useInputs } from "./tool.ts";

export function Sequence({ tabs }: ToolProps) {
  const site = useSite();
  const { qt, session } = site;
  const [{ other, power: powerText }, setInputs] = useInputs("sequence");
  const { alg, size, dialect } = session.script.value;
  const { solved, hold, script, rotation } = useHeldCube(size);
  const notation = { size, dialect, scheme: hold };
  const [analysis, error] = tried(() => qt.analyze(alg, notation));
  const order = analysis?.order ?? 1;
  const power = countIn(powerText, 1) <= order ? countIn(powerText, 1) : 1;
  const [standard = ""] = tried(() => qt.convert(alg, notation));
  const repeated = power === 1 ? standard : `(${standard})${power}`;
  const [raised] = tried(() => qt.analyze(repeated, { size }));
  const [comparison, otherError] = tried(() =>
    analysis && other.trim() ? qt.compare(alg, other, notation) : undefined,
  );
  const rewritten = (write: "invert" | "mirror" | "simplify") =>
    code(tried(() => qt[write](alg, notation).slice(0, 2000))[0]);
  const stepPower = (steps: number) =>
    setInputs({ power: String((power + steps + order + 1) % (order + 1)) });
  const type = (text: string) => {
    session.type(text);
    setInputs({ power: "1" });
  };
  // As a setup, which may be of any length, but which is made before the element's hold.
  const picture = { size, state: script.state, setup: `${rotation} ${repeated}`.trim() };

  return (
    <Workspace
      height="medium"
      stage={<CubeView script={picture} decoration={raised && effectDecoration(raised, solved)} />}
    >
      {tabs}
      <Card title="What does this sequence do?">
        <TextBox
          label="Sequence"
          hidesLabel
          value={alg}
          placeholder="Type one, such as R U R' U'"
          error={error}
          onInput={type}
        />
        <Select
          label="Dialect"
          value={dialect}
          options={dialects}
          onChange={(value) => session.rewrite(withDialect(site, session.script.peek(), value))}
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
              <Button repeats kind="small" label="Lower power" onClick={() => stepPower(-1)}>
                −
              </Button>
              <span>
                Power {power} of {analysis.order}
              </span>
              <Button repeats kind="small" label="Higher power" onClick={() => stepPower(1)}>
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
              value={other}
              error={otherError}
              onInput={(text) => setInputs({ other: text })}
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
