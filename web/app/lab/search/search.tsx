import { useMemo } from "preact/hooks";
import type { Cube, SearchAnswer, SearchOptions } from "../../../engine/toolkit.ts";
import type { Inputs } from "../../state/lab-inputs.ts";
import { AnswerList, showCube } from "../../ui/answer-list.tsx";
import { Button, CopyButton, Segments, Select } from "../../ui/controls.tsx";
import { CubeView, useCubeRef } from "../../ui/cube-view.tsx";
import { Card, Fold, Workspace } from "../../ui/layout.tsx";
import { TextBox } from "../../ui/text-box.tsx";
import { type Answers, useAnswers } from "../../ui/use-answers.ts";
import { useSite, useText } from "../../ui/use-site.ts";
import { useWork } from "../../ui/use-work.ts";
import { WorkStatus } from "../../ui/work-status.tsx";
import { SaveMacro } from "../save-macro.tsx";
import { countIn, type ToolProps, tried, useInputs } from "../tool.ts";
import { usePlay } from "../use-play.ts";
import { GoalPicker, isNamed, spotsWanted, withSpotToggled } from "./goal-picker.tsx";

const mostAnswers = 200;
const metrics = ["htm", "qtm", "stm"] as const;
const commonMoves = ["U R F D L B", "R U", "R U F", "M U", "r R M U"];

type Change = (changes: Partial<Inputs<"search">>) => void;

function optionsOf({ goal, side, moves, metric, longest }: Inputs<"search">): SearchOptions {
  return {
    goal,
    side: side as SearchOptions["side"],
    axis: side === "any" ? "any" : undefined,
    moves,
    metric: metric as SearchOptions["metric"],
    maxLength: longest === "" ? undefined : Number(longest),
    limit: mostAnswers,
  };
}

/** The solved cube that a goal's letters are meant for: held as `cube` is, or as an even cube's scheme. */
function useSolved({ size, scheme, hold }: Cube): Cube {
  const { qt } = useSite();
  const solved = qt.cube(size, { scheme });
  return hold ? solved.heldAs(hold) : solved;
}

function Results({
  found,
  inputs,
  size,
  onSort,
  onChoose,
}: {
  found: Answers<SearchAnswer>;
  inputs: Inputs<"search">;
  size: number;
  onSort: (sort: string) => void;
  onChoose: (alg: string) => void;
}) {
  const { t, tools } = useSite();
  const { answers, isComplete } = found;
  const sorted = useMemo(() => {
    if (inputs.sort !== "ease") return answers;
    const efforts = new Map(answers.map((answer) => [answer, tools.effortOf(answer.alg, size)]));
    return answers.toSorted((a, b) => (efforts.get(a) ?? 0) - (efforts.get(b) ?? 0));
  }, [answers, inputs.sort]);
  const count = answers.length;
  return (
    <>
      <div class="toolbar">
        <p role="status">
          {isComplete && t(count === mostAnswers ? "query.first" : "query.found", { count })}
        </p>
        {count > 1 && (
          <Segments
            label={t("query.sort")}
            value={inputs.sort}
            options={[
              ["length", t("query.byLength")],
              ["ease", t("query.byEase")],
            ]}
            onChange={onSort}
          />
        )}
      </div>
      <AnswerList
        label={t("query.answers")}
        answers={sorted}
        isChosen={({ alg }) => alg !== "" && alg === inputs.found}
        onChoose={({ alg }) => onChoose(alg)}
      />
      {inputs.found && (
        <>
          {count === 0 && (
            <p>
              <code>{inputs.found}</code>
            </p>
          )}
          <div class="row">
            <CopyButton what="moves" text={() => inputs.found} />
            {count > 1 && (
              <CopyButton what="answers" text={() => sorted.map(({ alg }) => alg).join("\n")} />
            )}
          </div>
          <SaveMacro moves={{ alg: inputs.found }} />
        </>
      )}
      {!inputs.found && count > 1 && (
        <div class="row">
          <CopyButton what="answers" text={() => sorted.map(({ alg }) => alg).join("\n")} />
        </div>
      )}
    </>
  );
}

function Lengths({ inputs, onChange }: { inputs: Inputs<"search">; onChange: Change }) {
  const t = useText();
  return (
    <>
      <label class="field">
        {t("query.longest")}
        <input
          type="number"
          min="0"
          max="100"
          placeholder={t("query.shortestOnly")}
          value={inputs.longest}
          onInput={({ currentTarget }) => onChange({ longest: currentTarget.value })}
        />
      </label>
      <Select
        label={t("query.metric")}
        value={inputs.metric}
        options={metrics.map((metric) => [metric, t(`metric.${metric}`)])}
        onChange={(metric) => onChange({ metric })}
      />
    </>
  );
}

export function Search({ tabs }: ToolProps) {
  const { t, qt, session } = useSite();
  const element = useCubeRef();
  const play = usePlay(element);
  const scrambling = useWork();
  const [stored, setInputs] = useInputs("search");
  const shared = session.shown.value;
  const [cube = shared, afterError] = tried(() => shared.apply(stored.after));
  const solved = useSolved(cube);
  // A goal that was chosen for another size has no meaning here.
  const fitsSize = isNamed(stored.goal)
    ? cube.size === 3
    : !/^[URFDLB?]+$/.test(stored.goal) ||
      ![24, 54, 96, 150, 216, 294].includes(stored.goal.length) ||
      stored.goal.length === solved.colors.length;
  const inputs = { ...stored, goal: fitsSize ? stored.goal : "solved" };
  const options = optionsOf(inputs);
  const state = cube.toString("colors");
  const found = useAnswers<SearchAnswer>(JSON.stringify([state, options]));
  const change: Change = (changes) => setInputs({ ...changes, found: "", step: "0" });

  // The chosen answer is for the cube that it was found for, and a link or Play may bring another.
  const [alg = ""] = tried(() =>
    inputs.for === state ? qt.convert(inputs.found, { size: cube.size }) : "",
  );
  const wanted = spotsWanted(inputs.goal, solved);
  const choose = (chosen: string) => {
    setInputs({ found: chosen, for: state, step: "0" });
    play();
    showCube();
  };
  const stage = (
    <CubeView
      element={element}
      controls={alg !== ""}
      view="front-back"
      shows={{ cube, alg }}
      position={alg ? countIn(inputs.step) : 0}
      onPosition={(step) => setInputs({ step: String(step) })}
      decoration={{ focus: wanted?.map((spot) => solved.stickers[spot] ?? spot) }}
      on={{
        pick: ({ sticker }) => {
          const home = solved.stickers.indexOf(element.current?.cube?.stickers[sticker] ?? -1);
          if (wanted && home >= 0) change({ goal: withSpotToggled(inputs.goal, home, solved) });
        },
      }}
    />
  );
  return (
    <Workspace height="low" stage={stage}>
      {tabs}
      <Card title={t("query.title")} hidesTitle>
        <GoalPicker solved={solved} goal={inputs.goal} side={inputs.side} onChange={change} />
        <div class="row">
          <label class="field grows">
            {t("query.moves")}
            <input
              type="text"
              list="common-moves"
              spellcheck={false}
              autocapitalize="off"
              value={inputs.moves}
              onInput={({ currentTarget }) => change({ moves: currentTarget.value })}
            />
          </label>
          <datalist id="common-moves">
            {commonMoves.map((moves) => (
              <option value={moves} />
            ))}
          </datalist>
          <Button
            kind="primary"
            disabled={afterError !== undefined || found.work.isBusy}
            onClick={() => found.ask((work) => qt.search(cube, { ...options, ...work }))}
          >
            {t("query.search")}
          </Button>
        </div>
        {cube.isSolved() && <p class="hint">{t("query.solvedHint")}</p>}
        <WorkStatus work={found.work} />
        <Results
          found={found}
          inputs={{ ...inputs, found: alg }}
          size={cube.size}
          onSort={(sort) => setInputs({ sort })}
          onChoose={choose}
        />
      </Card>
      <Card
        title={t("query.start")}
        tools={
          <Button kind="small" onClick={() => scrambling.run(session.scramble)}>
            {t("lesson.newScramble")}
          </Button>
        }
      >
        <TextBox
          label={t("query.after")}
          value={inputs.after}
          error={afterError}
          onInput={(after) => change({ after })}
        />
        <WorkStatus work={scrambling} />
      </Card>
      <Fold title={t("query.lengths")} isOpen={inputs.longest !== "" || inputs.metric !== "htm"}>
        <Lengths inputs={inputs} onChange={change} />
      </Fold>
    </Workspace>
  );
}
