// What a search is to reach: a named goal, or the stickers that have been tapped.

import { colors, type Cube, type GoalName, type Tools } from "../../../../engine/toolkit.ts";
import { Button, Select } from "../../../ui/controls.tsx";
import { CubeView } from "../../../ui/cube-view.tsx";
import { TextBox } from "../../../ui/text-box.tsx";
import { useSite, useText } from "../../../ui/use-site.ts";

const goalNames = [
  "solved",
  "cross",
  "xcross",
  "pair",
  "f2l",
  "first-block",
  "second-block",
  "block222",
  "eo",
  "eoline",
  "eocross",
  "dr",
  "htr",
] as const satisfies GoalName[];

const withoutSide: readonly string[] = ["solved", "htr"];
const blank = "?";

export const axes = ["FB", "RL", "UD"] as const;

const isNamed = (goal: string) => goalNames.some((name) => name === goal);

/** Whether it was chosen or tapped on a cube of another size. What is being typed is not. */
export function isForOtherSize(tools: Tools, goal: string, solved: Cube): boolean {
  if (isNamed(goal)) return solved.size !== 3;
  const isTapped = goal !== "" && goal === tools.patternAsTyped(goal, solved.size);
  return isTapped && goal.length !== solved.stickers.length;
}

/** The spots that matter, if the goal is the solved cube with blanks. */
export function spotsWanted(tools: Tools, goal: string, solved: Cube): number[] | undefined {
  const whole = solved.toString();
  const letters = Array.from(tools.patternAsTyped(goal, solved.size));
  const fits =
    letters.length === whole.length &&
    letters.every((letter, spot) => letter === blank || letter === whole[spot]);
  return fits ? letters.flatMap((letter, spot) => (letter === blank ? [] : [spot])) : undefined;
}

const goalOf = (spots: readonly number[], solved: Cube) =>
  Array.from(solved.toString(), (letter, spot) => (spots.includes(spot) ? letter : blank)).join("");

const centersOf = (solved: Cube) =>
  solved.hold ? Array.from("URFDLB", (face) => solved.pieceAt(face).stickers).flat() : [];

/** Tapping a named goal away starts from the centers. */
export function withSpotToggled(tools: Tools, goal: string, spot: number, solved: Cube): string {
  const spots = spotsWanted(tools, goal, solved) ?? centersOf(solved);
  return goalOf(
    spots.includes(spot) ? spots.filter((each) => each !== spot) : [...spots, spot],
    solved,
  );
}

interface Props {
  solved: Cube;
  goal: string;
  side: string;
  onChange: (changes: { goal?: string; side?: string }) => void;
}

function Stickers({ solved, goal, onChange }: Props) {
  const { t, tools } = useSite();
  const spots = spotsWanted(tools, goal, solved);
  const paint = solved.colors.map((color, spot) => (spots?.includes(spot) ? color : null));
  return (
    <>
      {spots && (
        <>
          <p class="hint">{t("query.tapHint")}</p>
          <CubeView
            look="net"
            view="net"
            shows={{ cube: solved }}
            decoration={{ paint }}
            on={{
              pick: ({ sticker }) =>
                onChange({ goal: withSpotToggled(tools, goal, sticker, solved) }),
            }}
          />
        </>
      )}
      <div class="row">
        <Button kind="small" onClick={() => onChange({ goal: solved.toString() })}>
          {t("query.allStickers")}
        </Button>
        <Button kind="small" onClick={() => onChange({ goal: goalOf(centersOf(solved), solved) })}>
          {t("query.noStickers")}
        </Button>
      </div>
      <details open={!spots}>
        <summary>{t("query.goalAsText")}</summary>
        <TextBox
          label={t("query.goalText")}
          value={goal}
          onInput={(text) => onChange({ goal: text })}
        />
      </details>
    </>
  );
}

export function GoalPicker(props: Props) {
  const t = useText();
  const { solved, goal, side, onChange } = props;
  const names = solved.size === 3 ? goalNames : (["solved"] as const);
  const isByAxis = goal === "eo";
  const places = isByAxis
    ? axes.map((axis) => [axis, t(`query.axisName.${axis}`)] as const)
    : [["bottom", t("bottom")] as const, ...colors.map((color) => [color, t(color)] as const)];
  return (
    <>
      <div class="paired">
        <Select
          label={t("query.goal")}
          value={isNamed(goal) ? goal : "stickers"}
          options={[
            ["stickers", t("query.tapped")],
            ...names.map((name) => [name, t(`goal.${name}`)] as const),
          ]}
          onChange={(chosen) =>
            onChange({
              goal: chosen === "stickers" ? goalOf(centersOf(solved), solved) : chosen,
              side: chosen === "eo" ? "FB" : "bottom",
            })
          }
        />
        {isNamed(goal) && !withoutSide.includes(goal) && (
          <Select
            label={t(isByAxis ? "query.axis" : "query.side")}
            value={side}
            options={[...places, ["any", t("query.any")]]}
            onChange={(chosen) => onChange({ side: chosen })}
          />
        )}
      </div>
      {!isNamed(goal) && <Stickers {...props} />}
    </>
  );
}
