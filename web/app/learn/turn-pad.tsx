import { useMemo } from "preact/hooks";
import type { Lesson } from "../lessons/lesson.ts";
import type { Text } from "../locales/text.ts";
import { type Instruction, instructionsFor } from "../state/instructions.ts";
import { turnByPlace, wayOf } from "../steps/step-words.tsx";
import { Button } from "../ui/controls.tsx";
import { useSite } from "../ui/use-site.ts";
import { isIntroduced } from "./letters.ts";

const moves = "U D L R F B U' D' L' R' F' B' y y' x x' z z'";
const speedMoves = "Rw Rw' M M' Fw Fw'";

const arrows = {
  away: "↑",
  toward: "↓",
  left: "←",
  right: "→",
  clockwise: "↻",
  counterclockwise: "↺",
  topLeft: "←",
  topRight: "→",
  double: "",
};

function partTurned(t: Text, { kind, side, layers }: Instruction): string {
  if (kind === "rotation") return t("learn.wholeCube");
  if (kind === "middle") return t("learn.middleLayer");
  return layers > 1 ? t("learn.wideLayers") : t(`side.${side}`);
}

interface Props {
  lesson: Lesson;
  made: number;
  onTurn: (move: string) => void;
}

/** Move buttons that speak as the hints do. Each gets its letter once that is introduced. */
export function TurnPad({ lesson, made, onTurn }: Props) {
  const site = useSite();
  const { t } = site;
  const { instructions } = useMemo(
    () =>
      instructionsFor(
        site,
        lesson.start,
        lesson.method === "beginner" ? moves : `${moves} ${speedMoves}`,
      ),
    [lesson],
  );
  return (
    <div class="turn-pad" role="group" aria-label={t("pad.title")}>
      {instructions.map((instruction) => {
        const { move } = instruction;
        return (
          <Button repeats label={turnByPlace(t, instruction)} onClick={() => onTurn(move)}>
            <small>{partTurned(t, instruction)}</small>
            <span>
              {arrows[wayOf(instruction)]} {isIntroduced(lesson, move, made) && <code>{move}</code>}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
