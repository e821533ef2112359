import { useState } from "preact/hooks";
import { Cube, dataOf } from "../../engine/cube.ts";
import { plain, unwrap } from "../../engine/results.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { Card, Problem, Workspace } from "../ui/layout.tsx";
import { useSite } from "../ui/use-site.ts";
import { Facts } from "./facts.tsx";
import { useHeldCube } from "./held-cube.ts";
import { type ToolProps, tried, useInputs } from "./tool.ts";

const offered = ["URF", "UFL", "DFR", "UF", "UR", "FR"];
const reassemblyProblems = ["twisted-corner", "flipped-edge", "swapped-pieces"];

export function Reassembly({ tabs }: ToolProps) {
  const { qt, api } = useSite();
  const [{ stickers, action }, setInputs] = useInputs("twelve");
  const [{ held, problem }, setHand] = useState<{ held?: number; problem?: string }>({});
  const { solved } = useHeldCube(3);
  // A link may give anything, and only real pieces have the three invariants.
  const hasRealPieces =
    stickers.length === 54 &&
    qt
      .check(stickers, { format: "colors" })
      .problems.every(({ code }) => reassemblyProblems.includes(code));
  const cube = hasRealPieces ? qt.parseCube(stickers, { format: "colors" }) : solved;
  const linkProblem =
    stickers !== "" && !hasRealPieces ? "The link's stickers are no 3×3×3's pieces." : undefined;
  const mode = action === "swap" ? "swap" : "turn";
  const { twist, flip, parity } = api.invariants(dataOf(cube));

  const show = (next: Cube | undefined) => {
    setInputs({ stickers: next?.toString("colors") ?? "" });
    setHand({});
  };
  const pick = (spot: number) => {
    if (mode === "turn") show(new Cube(api, plain(api.turnPiece(dataOf(cube), spot))));
    else if (held === undefined) setHand({ held: spot });
    else {
      const [swapped, error] = tried(
        () => new Cube(api, unwrap(api.swapPieces(dataOf(cube), held, spot))),
      );
      if (error) setHand({ problem: error.message });
      else show(swapped);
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
          <Button kind="small" onClick={() => show(undefined)}>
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
          onChange={(chosen) => {
            setInputs({ action: chosen });
            setHand({});
          }}
        />
        <p class="hint">Tap pieces on the cube, or here:</p>
        <div class="pad">
          {offered.map((place) => (
            <Button repeats onClick={() => pick(cube.pieceAt(place).stickers[0] ?? 0)}>
              {place}
            </Button>
          ))}
        </div>
        <Problem text={problem ?? linkProblem} />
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
            <Button repeats onClick={() => show(cube.apply(move))}>
              {move}
            </Button>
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
