import type { Analysis, Dialect } from "../../engine/toolkit.ts";
import type { Text } from "../locales/text.ts";
import { withDialect } from "../state/editing.ts";
import { Button, Select } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { DialectOffers } from "../ui/dialect-offers.tsx";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useText } from "../ui/use-site.ts";
import { dialectOptions } from "../ui/words.ts";
import { code, Facts } from "./facts.tsx";
import { effectDecoration, useHeldCube } from "./held-cube.ts";
import { countIn, type ToolProps, tried, useInputs } from "./tool.ts";

function orderInWords(t: Text, { order, repeatsToSolved }: Analysis): string {
  if (repeatsToSolved === order) return String(order);
  return t("sequence.looksSolvedSooner", { order, repeatsToSolved });
}

function parityInWords(t: Text, { parity, edgeParity }: Analysis, size: number): string {
  const [corners, edges] = [t(`parity.${parity}`), t(`parity.${edgeParity}`)];
  return parity === edgeParity || size === 2
    ? corners
    : t("sequence.twoParities", { corners, edges });
}

export function Sequence({ tabs }: ToolProps) {
  const t = useText();
  const site = useSite();
  const { qt, session } = site;
  const [{ other, power: powerText }, setInputs] = useInputs("sequence");
  const { alg, size, dialect } = session.script.value;
  const { solved, hold } = useHeldCube(size);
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
  const setDialect = (chosen: Dialect) =>
    session.rewrite(withDialect(site, session.script.peek(), chosen));
  const type = (text: string) => {
    session.type(text);
    setInputs({ power: "1" });
  };

  return (
    <Workspace
      height="medium"
      stage={
        <CubeView
          shows={{ cube: raised ? solved.apply(repeated) : solved }}
          decoration={raised && effectDecoration(raised, solved)}
        />
      }
    >
      {tabs}
      <Card title={t("sequence.title")}>
        <TextBox
          label={t("sequence.label")}
          hidesLabel
          value={alg}
          placeholder={t("sequence.placeholder")}
          error={error}
          onInput={type}
        />
        <DialectOffers text={alg} {...{ size, dialect }} onChoose={setDialect} />
        <Select
          label={t("common.dialect")}
          value={dialect}
          options={dialectOptions(t)}
          onChange={setDialect}
        />
        {analysis && alg.trim() && (
          <>
            <Facts
              facts={[
                [t("sequence.pieces"), code(analysis.cycles)],
                [t("lab.order"), orderInWords(t, analysis)],
                [t("lab.parity"), parityInWords(t, analysis, size)],
                [t("sequence.raised", { power }), power === 1 ? undefined : code(raised?.cycles)],
              ]}
            />
            <div class="row">
              <Button
                repeats
                kind="small"
                label={t("sequence.lower")}
                onClick={() => stepPower(-1)}
              >
                −
              </Button>
              <span>{t("sequence.powerOfOrder", { power, order })}</span>
              <Button
                repeats
                kind="small"
                label={t("sequence.higher")}
                onClick={() => stepPower(1)}
              >
                +
              </Button>
            </div>
          </>
        )}
      </Card>
      {analysis && alg.trim() && (
        <>
          <Card title={t("sequence.relatives")}>
            <Facts
              facts={[
                [t("lab.inverse"), rewritten("invert")],
                [t("sequence.mirror"), rewritten("mirror")],
                [t("sequence.simplified"), rewritten("simplify")],
              ]}
            />
            <TextBox
              label={t("sequence.other")}
              value={other}
              error={otherError}
              onInput={(text) => setInputs({ other: text })}
            />
            <p role="status">
              {comparison &&
                t("sequence.comparison", {
                  equal: String(comparison.equal),
                  commute: String(comparison.commute),
                })}
            </p>
          </Card>
          <Fold title={t("sequence.twoRow")}>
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
