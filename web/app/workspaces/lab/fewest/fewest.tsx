import { useLayoutEffect, useState } from "preact/hooks";
import type { Attempt, AttemptStep, Axis, Cube } from "../../../../engine/toolkit.ts";
import type { Text } from "../../../locales/text.ts";
import { AnswerList, showCube } from "../../../ui/answer-list.tsx";
import { Button, CopyButton, Segments } from "../../../ui/controls.tsx";
import { CubeView, useCubeRef } from "../../../ui/cube-view.tsx";
import { Card, Workspace } from "../../../ui/layout.tsx";
import { useAnswers } from "../../../ui/use-answers.ts";
import { useSite, useStore, useText } from "../../../ui/use-site.ts";
import { WorkStatus } from "../../../ui/work-status.tsx";
import { PlayLink, solutionFields } from "../play-link.tsx";
import { StartCard } from "../start-card.tsx";
import { useStart } from "../start.ts";
import { createToolHistory } from "../tool-history.ts";
import { useInputs } from "../tool.ts";
import { usePlay } from "../use-play.ts";
import { nextSteps, type Pick, type StepName, stepNames } from "./attempt.ts";
import { Insertions } from "./insertions.tsx";
import { Shortest } from "./shortest.tsx";

const titleOf = (t: Text, step: StepName, axis: Axis) =>
  step === "eo" || step === "dr" ? t(`fewest.onAxis.${step}`, { axis }) : t(`fewest.step.${step}`);

function Picked({ picks }: { picks: AttemptStep[] }) {
  const t = useText();
  return (
    <dl class="facts picks">
      {picks.map(({ alg, axis, isInverse }, i) => (
        <div>
          <dt>{titleOf(t, stepNames[i] ?? "finish", axis)}</dt>
          <dd>
            <code>{alg && isInverse ? `(${alg})` : alg || t("answers.done")}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface StepsProps {
  scrambled: Cube;
  attempt: Attempt;
  isInverse: boolean;
  onPicks: (picks: AttemptStep[]) => void;
}

function Steps({ scrambled, attempt, isInverse, onPicks }: StepsProps) {
  const site = useSite();
  const { t, qt } = site;
  const { steps: picks, skeleton } = attempt;
  const question = JSON.stringify([scrambled.toString("colors"), picks, isInverse]);
  const { work, answers, isComplete, ask } = useAnswers<Pick>(question);
  const search = () => ask((options) => nextSteps(site, attempt, options));
  useLayoutEffect(search, [question]);

  const step = stepNames[picks.length];
  // A link may bring any steps.
  const isSolved = !step && scrambled.apply(skeleton).isSolved();
  const count = qt.countMoves(skeleton).htm;
  const listed = answers
    .toSorted((a, b) => a.length - b.length)
    .map((pick) => ({ ...pick, label: step && titleOf(t, step, pick.axis) }));
  return (
    <>
      {picks.length > 0 && (
        <>
          <Picked picks={picks} />
          {isSolved && (
            <p class="outcome">
              <code>{skeleton}</code>
            </p>
          )}
          <div class="toolbar">
            <p role="status">{t(isSolved ? "fewest.solved" : "fewest.soFar", { count })}</p>
            <div class="row">
              <Button kind="small" onClick={() => onPicks(picks.slice(0, -1))}>
                {t("fewest.takeBack")}
              </Button>
              <CopyButton what="moves" text={() => skeleton} />
            </div>
          </div>
        </>
      )}
      {step && <p class="hint">{t(`fewest.choose.${step}`)}</p>}
      {/* A list that is still growing would move under the finger. */}
      {!work.isBusy && (
        <AnswerList
          label={t("query.answers")}
          answers={listed}
          onChoose={({ alg, axis }) => onPicks([...picks, { alg, axis, isInverse }])}
        />
      )}
      {!work.isBusy && !isComplete && (
        <Button kind="small" onClick={search}>
          {t("query.search")}
        </Button>
      )}
      <WorkStatus work={work} />
    </>
  );
}

const noAttempt = { on: "scramble", steps: "", for: "", skeleton: "" };

export function Fewest() {
  const site = useSite();
  const { t, qt, tools } = site;
  const element = useCubeRef();
  const play = usePlay(element);
  const { advance } = useStore(createToolHistory);
  const [inputs, setInputs] = useInputs("fewest");
  const start = useStart(inputs);
  const scrambled = start.cube;
  const state = scrambled.toString("colors");
  const isReady =
    !start.isCutShort &&
    scrambled.size === 3 &&
    !scrambled.isSolved() &&
    qt.check(scrambled).solvable;
  const isInverse = inputs.on === "inverse";
  const attempt = isReady
    ? tools.readAttempt(inputs.for === state ? inputs.steps : "", scrambled, isInverse)
    : undefined;
  const [played, setPlayed] = useState<{ state: string; alg: string }>();
  const alg = isReady && played?.state === state ? played.alg : undefined;

  const setPicks = (next: AttemptStep[]) => {
    setPlayed(undefined);
    advance("fewest", { steps: tools.printAttempt(next), for: state });
  };
  const playSolution = (solution: string) => {
    setPlayed({ state, alg: solution });
    play();
    showCube();
  };
  const cube = attempt && !alg ? attempt.cube : scrambled;
  return (
    <Workspace
      height="low"
      stage={
        <CubeView
          element={element}
          view="front-back"
          controls={alg !== undefined}
          shows={{ cube, alg }}
        />
      }
    >
      <StartCard tool="fewest" start={start} onlySize={3} takesScramble cleared={noAttempt} />
      <Card title={t("fewest.title")} hidesTitle>
        {attempt ? (
          <>
            <Segments
              label={t("fewest.on")}
              value={isInverse ? "inverse" : "scramble"}
              options={[
                ["scramble", t("fewest.onScramble")],
                ["inverse", t("fewest.onInverse")],
              ]}
              onChange={(on) => {
                setPlayed(undefined);
                setInputs({ on });
              }}
            />
            <Steps {...{ scrambled, attempt, isInverse }} onPicks={setPicks} />
            {attempt.steps.length === stepNames.length && (
              <div class="row">
                <PlayLink fields={solutionFields(inputs, attempt.skeleton)} />
              </div>
            )}
          </>
        ) : (
          <p>{t("fewest.needsScramble")}</p>
        )}
      </Card>
      {isReady && (
        <Insertions
          scrambled={scrambled}
          skeleton={inputs.skeleton}
          chosen={alg}
          onSkeleton={(skeleton) => setInputs({ skeleton })}
          onChoose={playSolution}
        />
      )}
      {isReady && <Shortest scrambled={scrambled} chosen={alg} onChoose={playSolution} />}
    </Workspace>
  );
}
