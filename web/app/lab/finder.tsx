import { useState } from "preact/hooks";
import type { SmallChange } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { counted } from "../ui/words.ts";
import { SaveMacro } from "./save-macro.tsx";
import { effectDecoration, linkable, type ToolProps, tried } from "./tool.ts";

const pieces = linkable("pieces", "URF LUF BRU");
const examples = { cycle: "URF LUF BRU", twist: "URF UFL", flip: "UF UB" };

export function Finder({ tabs }: ToolProps) {
  const element = useCubeRef();
  const [chosen, setChosen] = useState("");
  const [isCycle, setCycle] = useState(pieces.value.split(" ").length !== 2);
  const [index, setIndex] = useState(0);
  const names = pieces.value.split(/[\s,()]+/).filter(Boolean);
  const kind = isCycle || names.length > 2 ? "cycle" : names[0]?.length === 2 ? "flip" : "twist";
  const wanted = kind === "cycle" ? 3 : 2;
  const [found = [], error] = tried(() =>
    names.length < wanted ? [] : qt.findSequences({ [kind]: names } as unknown as SmallChange),
  );
  const shown = found.find(({ alg }) => alg === chosen) ?? found[0];
  const solved = qt.cube(3);
  const highlight = names.flatMap(
    (name) => tried(() => solved.pieceAt(name).stickers.slice(0, 1))[0] ?? [],
  );
  const effect = shown && effectDecoration(qt.analyze(shown.alg));

  const stage = (
    <CubeView
      element={element}
      controls
      view="front-back"
      script={{ alg: shown?.alg ?? "" }}
      decoration={
        index === 0
          ? {
              focus: effect?.focus,
              cycles: shown && kind === "cycle" ? [highlight] : undefined,
              highlight,
            }
          : { focus: effect?.focus }
      }
      on={{
        statechange: (detail) => setIndex(detail.index),
        pick: ({ sticker }) =>
          (pieces.value = [
            ...(names.length < wanted ? names : []),
            solved.pieceAt(sticker).place,
          ].join(" ")),
      }}
    />
  );
  return (
    <Workspace height="medium" stage={stage}>
      {tabs}
      <Card title="Find a sequence">
        <Segments
          label="Change"
          value={kind}
          options={[
            ["cycle", "Cycle three"],
            ["twist", "Twist two"],
            ["flip", "Flip two"],
          ]}
          onChange={(value) => {
            setCycle(value === "cycle");
            pieces.value = examples[value];
          }}
        />
        <TextBox
          label={`Tap ${wanted} stickers on the cube, or name them`}
          value={pieces.value}
          error={error && { message: error.message }}
          onInput={(text) => (pieces.value = text)}
        />
        {kind === "twist" && (
          <p class="hint">The first corner twists clockwise, and the second the other way.</p>
        )}
        <div class="repairs" aria-live="polite">
          {found.map(({ alg, length }) => (
            <Button
              kind={alg === shown?.alg ? "primary" : undefined}
              onClick={() => {
                setChosen(alg);
                setTimeout(() => element.current?.play());
              }}
            >
              <code>{alg}</code> {counted(length, "move")}
            </Button>
          ))}
        </div>
        {shown && <SaveMacro alg={shown.alg} />}
      </Card>
    </Workspace>
  );
}
