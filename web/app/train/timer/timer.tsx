import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Site } from "../../site.ts";
import { scrambleFor } from "../../state/scrambling.ts";
import { isBig, sizes } from "../../state/sizes.ts";
import { Button, Segments, Select } from "../../ui/controls.tsx";
import { CubeView } from "../../ui/cube-view.tsx";
import { Card } from "../../ui/layout.tsx";
import { useSite, useStore, useText } from "../../ui/use-site.ts";
import { createPreferences, entries } from "../preferences.ts";
import { ScrambleLine } from "../scramble-line.tsx";
import { SolveButtons } from "../solve-buttons.tsx";
import { TimePad } from "../time-pad.tsx";
import { createSessions, sizeOfPuzzle } from "../../times/sessions.ts";
import { createSolveBook } from "../../times/solve-book.ts";
import { resultOf, type Solve, type Timing } from "../../times/solve.ts";
import { type Statistics, statisticsOf } from "../../times/statistics.ts";
import { upcomingTasks } from "../upcoming.ts";
import { Charts } from "./charts.tsx";
import { currentAverages, Figures } from "./figures.tsx";
import { SessionCards } from "./session-card.tsx";
import { SolveDetail } from "./solve-detail.tsx";
import { SolveList } from "./solve-list.tsx";
import { TypedTime } from "./typed-time.tsx";
import { VirtualCube } from "./virtual-cube.tsx";

const createScrambles = (site: Site) => upcomingTasks(site, "timer-scramble");
const noSolves: readonly Solve[] = [];

function useStatistics(solves: readonly Solve[]): Statistics {
  const known = useRef<Statistics>(undefined);
  return useMemo(() => {
    const results = new Float64Array(solves.length);
    solves.forEach((solve, i) => (results[i] = resultOf(solve)));
    return (known.current = statisticsOf(results, known.current));
  }, [solves]);
}

function SessionChoice({ size }: { size: number | undefined }) {
  const t = useText();
  const sessions = useStore(createSessions);
  const named = sizes.map((each) => [each, t("common.size", { size: each })] as const);
  return (
    <div class="row">
      {sessions.all.value.some(({ name }) => name !== "") && (
        <Select
          isBare
          label={t("sessions.choice")}
          value={sessions.current.value.id}
          options={sessions.all.value.map((session) => [session.id, sessions.nameOf(session)])}
          onChange={sessions.choose}
        />
      )}
      <Select
        isBare
        label={t("common.sizeLabel")}
        value={size ?? 0}
        options={size ? named : [[0, t("sessions.otherPuzzle")], ...named]}
        onChange={(chosen) => chosen > 0 && sessions.chooseSize(chosen)}
      />
    </div>
  );
}

function Options({ canBeVirtual }: { canBeVirtual: boolean }) {
  const t = useText();
  const { stored, change } = useStore(createPreferences);
  const offered = entries.filter((each) => canBeVirtual || each !== "virtual");
  const entry = offered.find((each) => each === stored.value.entry) ?? "clock";
  return (
    <Card title={t("timer.options")}>
      <Segments
        label={t("timer.options")}
        value={entry}
        options={offered.map((each) => [each, t(`timer.entry.${each}`)])}
        onChange={(chosen) => {
          change({ entry: chosen });
          scrollTo(0, 0);
        }}
      />
      {entry === "clock" && (
        <label class="row">
          <input
            type="checkbox"
            checked={stored.value.hasInspection}
            onChange={({ currentTarget }) => change({ hasInspection: currentTarget.checked })}
            // After a mouse or a finger, Space should go on starting the clock.
            onClick={({ detail, currentTarget }) => detail > 0 && currentTarget.blur()}
          />
          {t("timer.inspection")}
        </label>
      )}
    </Card>
  );
}

export function Timer({ modes }: { modes: ComponentChildren }) {
  const { t, qt } = useSite();
  const [book, scrambles] = [useStore(createSolveBook), useStore(createScrambles)];
  const { entry, hasInspection } = useStore(createPreferences).stored.value;
  const { id: session, puzzle } = useStore(createSessions).current.value;
  const size = sizeOfPuzzle(puzzle);
  useLayoutEffect(() => {
    if (size)
      scrambles.serve(String(size), async () => ({
        scramble: (await scrambleFor(qt, size, {})).moves,
      }));
  }, [size]);
  const task = scrambles.current.value;
  const scramble = size && task?.kind === String(size) ? task.scramble : undefined;
  const isVirtual = entry === "virtual" && size !== undefined;

  const loaded = book.solvesOf(session).value;
  const solves = loaded ?? noSolves;
  const last = solves.at(-1);
  const statistics = useStatistics(solves);
  const [openId, setOpenId] = useState<number>();
  const opened = openId === undefined ? undefined : solves.findLast(({ id }) => id === openId);

  function addTime(timing: Timing & { at: number }): void {
    book.add(session, { ...timing, scramble: scramble ?? "", note: "" });
    if (size) scrambles.advance();
  }

  return (
    <>
      <section class="timing" aria-label={t("train.mode.timer")}>
        <div class="toolbar">
          {modes}
          <SessionChoice size={size} />
        </div>
        {size ? (
          <ScrambleLine
            scramble={scramble}
            problem={scrambles.problem.value}
            onNext={scrambles.advance}
          />
        ) : (
          <p class="scramble-line hint">{t("timer.noScrambles")}</p>
        )}
        {isVirtual && scramble !== undefined && (
          <VirtualCube
            {...{ size, scramble, last }}
            onSolve={(solve) => book.add(session, solve)}
            onNext={scrambles.advance}
          />
        )}
        {entry === "typed" && <TypedTime last={last} onSolve={addTime} />}
        {entry !== "typed" && !isVirtual && (
          <TimePad
            {...{ last, hasInspection }}
            isReady={!size || scramble !== undefined}
            onSolve={addTime}
          />
        )}
        <div class={size && isBig(size) ? "after-time big" : "after-time"}>
          <div class="stack">
            <div class="row">
              {last && <SolveButtons session={session} solve={last} />}
              {last && (
                <Button kind="small" onClick={() => setOpenId(last.id)}>
                  {t("timer.note")}
                </Button>
              )}
            </div>
            <p class="hint averages">
              {last
                ? currentAverages(t, statistics)
                : loaded && size && !isVirtual && t("timer.noSolves")}
            </p>
          </div>
          {size && !isVirtual && (
            <CubeView view="net" shows={{ cube: qt.cube(size).apply(scramble ?? "") }} />
          )}
        </div>
      </section>
      <div class="cards">
        {last && (
          <>
            <SolveList
              key={session}
              solves={solves}
              best={statistics.best}
              onOpen={({ id }) => setOpenId(id)}
            />
            <Figures statistics={statistics} />
            <Charts statistics={statistics} />
          </>
        )}
        <Options canBeVirtual={size !== undefined} />
        <SessionCards />
      </div>
      {opened && (
        <SolveDetail
          key={opened.id}
          {...{ session, size }}
          solve={opened}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}
