import { useState } from "preact/hooks";
import { Button, Segments } from "./controls.tsx";
import type { CubeRef } from "./cube-view.tsx";
import { Fold } from "./layout.tsx";
import { useSite, useText } from "./use-site.ts";

const faces = ["U", "D", "L", "R", "F", "B"];

/** A button for each move, for those who would rather not drag. */
export function MovePad({ element }: { element: CubeRef }) {
  const t = useText();
  const { start, error } = useSite().session.playback.value;
  const { size } = start;
  const layers: [prefixAndSuffix: string, text: string][] = [["_", t("pad.face")]];
  if (size > 2) layers.push(["_w", t("pad.wide")]);
  if (size > 3) layers.push(["2_", t("pad.secondLayer")]);
  if (size > 5) layers.push(["3_", t("pad.thirdLayer")]);
  const [chosen, setChosen] = useState("_");
  const pattern = layers.some(([each]) => each === chosen) ? chosen : "_";
  const others = size % 2 === 1 ? ["M", "E", "S", "x", "y", "z"] : ["x", "y", "z"];
  const both = (moves: string[]) => [...moves, ...moves.map((move) => `${move}'`)];

  return (
    <Fold title={t("pad.title")} isOpen>
      {layers.length > 1 && (
        <Segments label={t("pad.layers")} value={pattern} options={layers} onChange={setChosen} />
      )}
      <div class="pad">
        {[...both(faces.map((face) => pattern.replace("_", face))), ...both(others)].map((move) => (
          <Button
            repeats
            disabled={error !== undefined}
            onClick={() => element.current?.turn(move)}
          >
            {move}
          </Button>
        ))}
      </div>
    </Fold>
  );
}
