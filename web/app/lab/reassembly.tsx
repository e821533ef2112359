import { useState } from "preact/hooks";
import { Cube, dataOf } from "../../engine/cube.ts";
import { plain, unwrap } from "../../engine/results.ts";
import { api, qt } from "../engine.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { Card, Problem, Workspace } from "../ui/layout.tsx";
import { Facts } from "./facts.tsx";
import { type ToolProps, tried } from "./tool.ts";

const offered = ["URF", "UFL", "DFR", "UF", "UR", "FR"];

export function Reassembly({ tabs }: ToolProps) {
  const [{ cube, held, problem }, setState] = useState<{
    cube: Cube;
    held?: number;
    problem?: string | undefined;
  }>({ cube: qt.cube(3) });
  const [mode, setMode] = useState<"turn" | "swap">("turn");
  const [twist = 0, flip = 0, parity = 0] = api.invariants(dataOf(cube));

  const pick = (spot: number) => {
    if (mode === "turn")
      setState({ cube: new Cube(api, plain(api.turnPiece(dataOf(cube), spot))) });
    else if (held === undefined) setState({ cube, held: spot });
    else {
      const [swapped, error] = tried(
        () => new Cube(api, unwrap(api.swapPieces(dataOf(cube), held, spot))),
      );
      setState({ cube: swapped ?? cube, problem: error?.message });
    }
  };

  const highlight = held === undefined ? undefined : cube.pieceAt(held).stickers;
  return (
    <Workspace
      height="medium"
      stage={
        <CubeView
          script={{ state: cube.toString("colors") }}
          decoration={{ highlight }}
          on={{ pick: ({ sticker }) => pick(sticker) }}
        />
      }
    >
      {tabs}
      <Card
        title="Take it apart"
        tools={
          <Button kind="small" onClick={() => setState({ cube: qt.cube(3) })}>
            Start again
          </Button>
        }
      >
        <Segments
          label="By hand"
          value={mode}
          options={[
            ["turn", "Twist or flip one"],
            ["swap", "Swap two"],
          ]}
          onChange={setMode}
        />
        <p class="hint">Tap pieces on the cube, or here:</p>
        <div class="pad">
          {offered.map((place) => (
            <Button onClick={() => pick(cube.pieceAt(place).stickers[0] ?? 0)}>{place}</Button>
          ))}
        </div>
        <Problem text={problem} />
        <Facts
          facts={{
            "Total twist": `${twist} modulo 3`,
            "Total flip": `${flip} modulo 2`,
            Parities: parity ? "differ" : "agree",
            Solvable: twist + flip + parity === 0 ? "yes" : "no",
          }}
        />
      </Card>
      <Card title="Why one in twelve?">
        <p>No turn changes any of these three. Try some:</p>
        <div class="pad">
          {["U", "R", "F", "D", "L", "B"].map((move) => (
            <Button onClick={() => setState({ cube: cube.apply(move) })}>{move}</Button>
          ))}
        </div>
        <p>
          They can be 3 × 2 × 2 = 12 ways, all equally likely for a cube put together at random.
          Only the solved cube's way can be solved.
        </p>
      </Card>
    </Workspace>
  );
}
