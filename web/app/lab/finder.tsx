import type { SmallChange } from "../../engine/toolkit.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite } from "../ui/use-site.ts";
import { effectDecoration, useHeldCube } from "./held-cube.ts";
import { SaveMacro } from "./save-macro.tsx";
import { countIn, type ToolProps, tried, useInputs } from "./tool.ts";
import { usePlay } from "./use-play.ts";

const changes = {
  cycle: { count: 3, example: "URF LUF BRU" },
  twist: { count: 2, example: "URF UFL" },
  flip: { count: 2, example: "UF UB" },
};
type Change = keyof typeof changes;
const changeNames = Object.keys(changes) as Change[];

/** For a link that names pieces and no change. */
function changeFor(names: readonly string[]): Change {
  if (names.length !== 2) return "cycle";
  return names[0]?.length === 2 ? "flip" : "twist";
}

export function Finder({ tabs }: ToolProps) {
  const { t, qt } = useSite();
  const element = useCubeRef();
  const [inputs, setInputs] = useInputs("finder");
  const { solved } = useHeldCube(3);
  const names = inputs.pieces.split(/[\s,()]+/).filter(Boolean);
  const change = changeNames.find((name) => name === inputs.change) ?? changeFor(names);
  const wanted = changes[change].count;
  const [found = [], error] = tried(() =>
    names.length < wanted ? [] : qt.findSequences({ [change]: names } as unknown as SmallChange),
  );
  const shown = found.find(({ alg }) => alg === inputs.found) ?? found[0];
  const index = Math.min(countIn(inputs.index), shown?.length ?? 0);
  const setPieces = (pieces: string, kind = change) =>
    setInputs({ change: kind, pieces, found: "", index: "0" });
  const play = usePlay(element);

  const highlight = names.flatMap(
    (name) => tried(() => solved.pieceAt(name).stickers.slice(0, 1))[0] ?? [],
  );
  const focus = shown && effectDecoration(qt.analyze(shown.moves), solved).focus;
  const cycles = shown && change === "cycle" ? [highlight] : undefined;
  const stage = (
    <CubeView
      element={element}
      controls
      view="front-back"
      // Written out, with what cancels left out: these are the moves that are counted.
      shows={{ cube: solved, alg: shown?.moves }}
      position={index}
      onPosition={(position) => setInputs({ index: String(position) })}
      decoration={index === 0 ? { focus, cycles, highlight } : { focus }}
      on={{
        pick: ({ sticker }) =>
          setPieces(
            [...(names.length < wanted ? names : []), solved.pieceAt(sticker).place].join(" "),
          ),
      }}
    />
  );
  return (
    <Workspace height="medium" stage={stage}>
      {tabs}
      <Card title={t("finder.title")}>
        <Segments
          label={t("finder.change")}
          value={change}
          options={changeNames.map((name) => [name, t(`finder.${name}`)])}
          onChange={(chosen) => setPieces(changes[chosen].example, chosen)}
        />
        <TextBox
          label={t("finder.pieces", { count: wanted })}
          value={inputs.pieces}
          error={error && { message: error.message }}
          onInput={(text) => setPieces(text)}
        />
        {change === "twist" && <p class="hint">{t("finder.twistHint")}</p>}
        <div class="repairs" aria-live="polite">
          {found.map(({ alg, length }) => (
            <Button
              kind={alg === shown?.alg ? "primary" : undefined}
              onClick={() => {
                setInputs({ found: alg, index: "0" });
                play();
              }}
            >
              <code>{alg}</code> {t("common.moves", { count: length })}
            </Button>
          ))}
        </div>
        {shown && (
          <>
            <p class="hint">{t.rich("finder.writtenOut", { moves: <code>{shown.moves}</code> })}</p>
            <SaveMacro moves={{ alg: shown.moves }} />
          </>
        )}
      </Card>
    </Workspace>
  );
}
