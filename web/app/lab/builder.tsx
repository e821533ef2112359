import { useState } from "preact/hooks";
import { qt } from "../engine.ts";
import { Button } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { code, Facts } from "./facts.tsx";
import { SaveMacro } from "./save-macro.tsx";
import { effectDecoration, linkable, type ToolProps, tried } from "./tool.ts";

const inputs = [
  { label: "A", text: linkable("a", "R' D R") },
  { label: "B (empty for a conjugate of A alone)", text: linkable("b", "U") },
  { label: "Setup (optional)", text: linkable("conjugator", "") },
];

export function Builder({ tabs }: ToolProps) {
  const element = useCubeRef();
  const [index, setIndex] = useState(0);
  const read = inputs.map(({ text }) =>
    tried(() => ({
      alg: qt.convert(text.value),
      count: qt.listMoves(text.value).length,
      ...qt.analyze(text.value),
    })),
  );
  const [a, b, setup] = read.map(([part]) => part);
  const core = b?.alg ? `[${a?.alg ?? ""}, ${b.alg}]` : (a?.alg ?? "");
  const alg = setup?.alg ? `[${setup.alg}: ${core}]` : core;
  const [whole] = tried(() => qt.analyze(alg));
  const shared = a?.moved.filter((spot) => b?.moved.includes(spot)) ?? [];
  const solved = qt.cube(3);
  const sharedNames = shared
    .map((spot) => solved.pieceAt(spot))
    .filter(({ stickers }, i) => Math.min(...stickers) === shared[i])
    .map(({ place }) => place);

  let end = 0;
  const parts = (
    [
      ["setup", setup],
      ["A", a],
      ["B", b],
      ["undo A", b?.alg ? a : undefined],
      ["undo B", b],
      ["undo the setup", setup],
    ] as const
  )
    .filter(([, part]) => part?.count)
    .map(([name, part]) => ({ name, end: (end += part?.count ?? 0) }));
  const next = parts.find((part) => part.end > index);
  const playNext = () =>
    next ? element.current?.step(next.end - index) : element.current?.seek(0);

  const decoration =
    whole &&
    (index === 0 ? { ...effectDecoration(whole), highlight: shared } : { focus: whole.moved });
  const stage = (
    <CubeView
      element={element}
      controls
      script={{ alg }}
      decoration={decoration}
      on={{ statechange: (detail) => setIndex(detail.index) }}
    />
  );
  return (
    <Workspace height="medium" stage={stage}>
      {tabs}
      <Card
        title="Build a commutator"
        tools={
          <Button kind="primary" onClick={playNext}>
            {next ? `Play ${next.name}` : "Again"}
          </Button>
        }
      >
        {inputs.map(({ label, text }, i) => (
          <div>
            <TextBox
              label={label}
              value={text.value}
              error={read[i]?.[1]}
              onInput={(value) => (text.value = value)}
            />
            {read[i]?.[0]?.cycles && <p class="hint">{read[i][0].cycles}</p>}
          </div>
        ))}
        <Facts
          facts={{
            Sequence: code(alg),
            Effect: code(whole?.cycles),
            "A and B share": b?.alg
              ? code(sharedNames.join(" "), "no piece, so they commute")
              : undefined,
          }}
        />
        <p class="hint">
          Where A and B share just one piece, their commutator is a 3-cycle. The shared stickers are
          outlined.
        </p>
        <SaveMacro alg={alg} />
      </Card>
    </Workspace>
  );
}
