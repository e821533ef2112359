import { useEffect, useState } from "preact/hooks";
import { arePlain, type GroupFacts, type GroupTable } from "../../engine/toolkit.ts";
import { useCubeRef } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { SharedCube } from "../ui/shared-cube.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useText } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { code, Facts } from "./facts.tsx";
import { PowerBox, readPower } from "./power.tsx";
import { tried, useInputs } from "./tool.ts";

function Subgroup() {
  const { t, qt, session } = useSite();
  const [{ generators: text }, setInputs] = useInputs("groups");
  const cube = session.shown.value;
  const work = useWork();
  const [facts, setFacts] = useState<GroupFacts>();
  useEffect(() => {
    setFacts(undefined);
    void work
      .run((options) => qt.group(text, { ...options, cube, asHeld: true }))
      .then((found) => found && setFacts(found));
  }, [text, cube]);
  const answer = (isSo: boolean | null | undefined) =>
    isSo === undefined ? undefined : t(isSo ? "common.yes" : "common.no");
  return (
    <Card title={t("groups.subgroup", { size: cube.size })}>
      <TextBox
        label={t("groups.generators")}
        value={text}
        onInput={(value) => setInputs({ generators: value })}
      />
      <Facts
        facts={[
          [t("lab.order"), facts && t.number(facts.order)],
          [t("groups.abelian"), answer(facts?.abelian)],
          [t("groups.contains"), answer(facts?.contains)],
        ]}
      />
      <WorkStatus work={work} />
    </Card>
  );
}

function Table({
  table: { elements, products },
  isPlain,
}: {
  table: GroupTable;
  isPlain: boolean;
}) {
  const t = useText();
  // Sequences are too long for cells, and get numbers.
  const label = (i: number) => (isPlain ? elements[i] : i + 1);
  return (
    <div class="table-scroller cayley" tabIndex={0} role="group" aria-label={t("groups.products")}>
      <table>
        <thead>
          <tr>
            <th>{t("groups.then")}</th>
            {elements.map((_, i) => (
              <th scope="col">{label(i)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {products.map((row, i) => (
            <tr>
              <th scope="row">
                {label(i)}
                {!isPlain && `: ${elements[i] === "" ? t("lab.nothing") : (elements[i] ?? "")}`}
              </th>
              {row.map((cell) => (
                <td style={{ "--hue": (360 * cell) / elements.length }}>{label(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Tables() {
  const { t, qt, session } = useSite();
  const [{ table: typed }, setInputs] = useInputs("groups");
  const { size } = session.script.value;
  const [table, error] = tried(() => qt.groupTable(typed, { size }));
  return (
    <Card title={t("groups.table")}>
      <TextBox
        label={t("groups.tableInput")}
        value={typed}
        error={error && { message: error.message }}
        onInput={(text) => setInputs({ table: text })}
      />
      {table && <Table table={table} isPlain={arePlain([typed])} />}
    </Card>
  );
}

function Calculator() {
  const { t, qt } = useSite();
  const [{ product, power }, setInputs] = useInputs("groups");
  const [facts, error] = tried(() => qt.permutation(product));
  const [raised] = tried(() => qt.permutation(product, { power: readPower(power) ?? NaN }));
  return (
    <Card title={t("groups.calculator")}>
      <TextBox
        label={t("groups.cycles")}
        value={product}
        error={error}
        onInput={(text) => setInputs({ product: text })}
      />
      <PowerBox text={power} onChange={(text) => setInputs({ power: text })} />
      {facts && (
        <Facts
          facts={[
            [t("groups.product"), code(facts.cycles)],
            [t("lab.inverse"), code(facts.inverse)],
            [t("groups.raised"), code(raised?.cycles)],
            [t("lab.order"), facts.order],
            [t("lab.parity"), t(`parity.${facts.parity}`)],
          ]}
        />
      )}
    </Card>
  );
}

export function Groups() {
  return (
    <Workspace height="low" stage={<SharedCube element={useCubeRef()} />}>
      <Subgroup />
      <Tables />
      <Calculator />
    </Workspace>
  );
}
