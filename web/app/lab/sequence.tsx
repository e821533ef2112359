import { useState } from "preact/hooks";
import type { Analysis, Dialect } from "../../engine/toolkit.ts";
import type { Text } from "../locales/text.ts";
import { withDialect } from "../state/editing.ts";
import { Select } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { DialectOffers } from "../ui/dialect-offers.tsx";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useText } from "../ui/use-site.ts";
import { dialectOptions } from "../ui/words.ts";
import { code, Facts } from "./facts.tsx";
import { cyclesToDraw, effectDecoration, useHeldCube } from "./held-cube.ts";
import { PowerBox, readPower } from "./power.tsx";
import { tried, useInputs } from "./tool.ts";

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

interface CyclesProps {
  text: string;
  drawn: readonly number[] | undefined;
  onPick: (cycle: number) => void;
}

/** Each cycle is a button, which has its arrows drawn alone. */
function Cycles({ text, drawn, onPick }: CyclesProps) {
  const cycles = text.match(/\([^)]*\)[+-]?/g) ?? [];
  if (cycles.length < 2) return <>{code(text)}</>;
  return (
    <span class="cycles">
      {cycles.map((cycle, i) => (
        <>
          <button
            type="button"
            class="small"
            aria-pressed={drawn?.includes(i) ?? false}
            onClick={() => onPick(i)}
          >
            <code>{cycle}</code>
          </button>{" "}
        </>
      ))}
    </span>
  );
}

export function Sequence() {
  const t = useText();
  const site = useSite();
  const { qt, session } = site;
  const [{ other, power: powerText }, setInputs] = useInputs("sequence");
  const { alg, size, dialect } = session.script.value;
  const { solved, hold } = useHeldCube(size);
  const notation = { size, dialect, scheme: hold };
  const [analysis, error] = tried(() => qt.analyze(alg, notation));
  const order = analysis?.order ?? 1;
  const power = readPower(powerText) ?? 1;
  const repeats = ((power % order) + order) % order;
  const [standard = ""] = tried(() => qt.convert(alg, notation));
  const repeated = repeats === 1 ? standard : `(${standard})${repeats}`;
  const [raised] = tried(() => qt.analyze(repeated, { size }));
  const [comparison, otherError] = tried(() =>
    analysis && other.trim() ? qt.compare(alg, other, notation) : undefined,
  );
  const rewritten = (write: "invert" | "mirror" | "simplify") =>
    code(tried(() => qt[write](alg, notation).slice(0, 2000))[0]);
  const [picked, setPicked] = useState<{ of: string; cycle: number }>();
  const drawn = picked?.of === repeated ? [picked.cycle] : raised && cyclesToDraw(raised);
  const setDialect = (chosen: Dialect) =>
    session.rewrite(withDialect(site, session.script.peek(), chosen));
  const type = (text: string) => {
    session.type(text);
    setInputs({ power: "1" });
  };

  return (
    <Workspace
      height="low"
      stage={
        <CubeView
          shows={{ cube: raised ? solved.apply(repeated) : solved }}
          decoration={raised && effectDecoration(raised, solved, drawn)}
        />
      }
    >
      <Card title={t("tool.sequence")} hidesTitle>
        <TextBox
          label={t("moves.label")}
          hasComments
          hidesLabel
          value={alg}
          placeholder={t("sequence.placeholder")}
          error={error}
          onInput={type}
        />
        <DialectOffers text={alg} {...{ size, dialect }} onChoose={setDialect} />
        {analysis && raised && alg.trim() && (
          <>
            <PowerBox text={powerText} onChange={(text) => setInputs({ power: text })} />
            <Facts
              facts={[
                [t("lab.order"), orderInWords(t, analysis)],
                [
                  power === 1 ? t("sequence.pieces") : t("sequence.raised", { power }),
                  <Cycles
                    text={raised.cycles}
                    drawn={drawn}
                    onPick={(cycle) => setPicked({ of: repeated, cycle })}
                  />,
                ],
                [t("lab.parity"), parityInWords(t, analysis, size)],
              ]}
            />
            {raised.paths.length > 1 && <p class="hint">{t("sequence.pickCycle")}</p>}
          </>
        )}
        <Select
          label={t("common.dialect")}
          value={dialect}
          options={dialectOptions(t)}
          onChange={setDialect}
        />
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
