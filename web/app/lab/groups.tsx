import { useEffect, useState } from "preact/hooks";
import { arePlain } from "../../engine/groups.ts";
import type { GroupFacts, GroupTable } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { reading } from "../state/session.ts";
import { useCubeRef } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { SharedCube } from "../ui/shared-cube.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { code, Facts } from "./facts.tsx";
import { linkable, type ToolProps, tried } from "./tool.ts";

const generatorsText = linkable("generators", "R, U");
const tableText = linkable("table", "(1 2), (1 2 3)");
const product = linkable("product", "(1 2 3)(4 5)(2 5)(1 3 4)");

/** Splits at line breaks, semicolons, and commas outside brackets. */
function listed(text: string): string[] {
  let depth = 0;
  const marked = text.replace(/[()[\],;]/g, (mark) => {
    depth += Number("([".includes(mark)) - Number(")]".includes(mark));
    return depth === 0 && ",;".includes(mark) ? "\n" : mark;
  });
  return marked.split("\n").filter((each) => each.trim());
}

function Subgroup() {
  const { end: cube } = reading.value;
  const text = generatorsText.value;
  const work = useWork();
  const [facts, setFacts] = useState<GroupFacts>();
  useEffect(() => {
    setFacts(undefined);
    void work
      .run((options) => qt.group(listed(text), { ...options, cube }))
      .then((found) => found && setFacts(found));
  }, [text, cube]);
  const answer = (isSo: boolean | null | undefined) =>
    isSo === undefined ? undefined : isSo ? "yes" : "no";
  return (
    <Card title="Subgroup">
      <TextBox
        label="Generators, with commas between"
        value={text}
        onInput={(value) => (generatorsText.value = value)}
      />
      <Facts
        facts={{
          Order: facts?.order.toLocaleString("en"),
          Abelian: answer(facts?.abelian),
          "Has this cube": answer(facts?.contains),
        }}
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
  // Sequences are too long for cells, and get numbers.
  const label = (i: number) => (isPlain ? elements[i] : i + 1);
  return (
    <div
      class="table-scroller cayley"
      tabIndex={0}
      role="group"
      aria-label="Products: the row's element, then the column's"
    >
      <table>
        <thead>
          <tr>
            <th>then</th>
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
                {!isPlain && `: ${elements[i] === "" ? "nothing" : (elements[i] ?? "")}`}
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
  const generators = listed(tableText.value);
  const [table, error] = tried(() => qt.groupTable(generators, { size: reading.peek().end.size }));
  return (
    <Card title="Multiplication table">
      <TextBox
        label="Permutations, or sequences such as R2, U2"
        value={tableText.value}
        error={error && { message: error.message }}
        onInput={(text) => (tableText.value = text)}
      />
      {table && <Table table={table} isPlain={arePlain(generators)} />}
    </Card>
  );
}

function Calculator() {
  const [power, setPower] = useState(2);
  const [facts, error] = tried(() => qt.permutation(product.value));
  return (
    <Card title="Permutation calculator">
      <TextBox
        label="Cycles, multiplied left to right"
        value={product.value}
        error={error}
        onInput={(text) => (product.value = text)}
      />
      <label class="field">
        Power
        <input
          type="number"
          defaultValue={power}
          onInput={({ currentTarget }) => setPower(currentTarget.valueAsNumber)}
        />
      </label>
      {facts && (
        <Facts
          facts={{
            Product: code(facts.cycles),
            Inverse: code(facts.inverse),
            "To the power": code(tried(() => qt.permutation(product.value, { power }))[0]?.cycles),
            Order: facts.order,
            Parity: facts.parity,
          }}
        />
      )}
    </Card>
  );
}

export function Groups({ tabs }: ToolProps) {
  return (
    <Workspace height="medium" stage={<SharedCube element={useCubeRef()} />}>
      {tabs}
      <Subgroup />
      <Tables />
      <Calculator />
    </Workspace>
  );
}
