import { useMemo } from "preact/hooks";
import type { Lesson } from "../lessons/lesson.ts";
import { instructionsFor } from "../state/instructions.ts";
import { turnByPlace, wayOf } from "../steps/step-words.tsx";
import { Button } from "../ui/controls.tsx";
import { useSite } from "../ui/use-site.ts";
import { isIntroduced } from "./letters.ts";

const moves = "U D L R F B U' D' L' R' F' B' y y' x x' z z'";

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

interface Props {
  lesson: Lesson;
  made: number;
  onTurn: (move: string) => void;
}

/** Move buttons that speak as the hints do. Each gets its letter once that is introduced. */
export function TurnPad({ lesson, made, onTurn }: Props) {
  const site = useSite();
  const { t } = site;
  const { instructions } = useMemo(() => instructionsFor(site, lesson.start, moves), [lesson]);
  return (
    <div class="turn-pad" role="group" aria-label={t("pad.title")}>
      {instructions.map((instruction) => {
        const { move, kind, side } = instruction;
        return (
          <Button repeats label={turnByPlace(t, instruction)} onClick={() => onTurn(move)}>
            <small>{kind === "rotation" ? t("learn.wholeCube") : t(`side.${side}`)}</small>
            <span>
              {arrows[wayOf(instruction)]} {isIntroduced(lesson, move, made) && <code>{move}</code>}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
