import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { createLessons, sizesTaught } from "../lessons/lessons.ts";
import type { Site } from "../site.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { useWork, type Work } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { createChoice, MethodCard } from "./choice.tsx";
import { createCoach } from "./coach.ts";
import { Practice } from "./practice.tsx";
import { Reference } from "./reference.tsx";
import { Watch } from "./watch.tsx";

const Mode = v.picklist(["watch", "practice"]);
type Mode = v.InferOutput<typeof Mode>;
const createMode = ({ storage }: Site) =>
  storage.perTab<Mode>({ name: "learn-mode", schema: Mode }, "watch");

function Toolbar({ work }: { work: Work }) {
  const { t, session } = useSite();
  const lessons = useStore(createLessons);
  const coach = useStore(createCoach);
  const mode = useStore(createMode);
  const method = useStore(createChoice).method.value;
  const setMode = (next: Mode) => {
    if (next === "watch") coach.returnToLesson();
    else lessons.goTo(method);
    mode.update(() => next);
  };
  return (
    <div class="toolbar">
      <Segments
        label={t("learn.mode")}
        value={mode.value}
        options={[
          ["watch", t("learn.watch")],
          ["practice", t("learn.practice")],
        ]}
        onChange={setMode}
      />
      <Button kind="small" onClick={() => work.run((options) => session.scramble(options))}>
        {t("lesson.newScramble")}
      </Button>
    </div>
  );
}

/** A cube of each size to learn on, or the learner's own. */
function Beginnings({ work, isFirst }: { work: Work; isFirst?: boolean }) {
  const { t, session } = useSite();
  const scramble = async (size: number) => {
    await work.run((options) => session.scramble(options, size));
    scrollTo(0, 0);
  };
  return (
    <div class="actions">
      {sizesTaught.beginner.map((size, i) => (
        <Button kind={isFirst && i === 0 ? "primary" : undefined} onClick={() => scramble(size)}>
          {t("learn.scramble", { size })}
        </Button>
      ))}
      <a class="button" href="#workspace=solve">
        {t("learn.enter")}
      </a>
    </div>
  );
}

export function Learn() {
  const { t, session } = useSite();
  const lessons = useStore(createLessons);
  const coach = useStore(createCoach);
  const isPractice = useStore(createMode).value === "practice";
  const choice = useStore(createChoice);
  const method = choice.method.value;
  const cube = session.shown.value;
  const hasLesson = lessons.hasLesson(method);
  const watched = !isPractice && hasLesson ? lessons.current(method) : undefined;
  const standing = isPractice ? coach.standing.value : undefined;
  const lesson = (watched ?? standing) && coach.lesson.value;

  const wanted =
    hasLesson && !lesson ? `${method} ${choice.side.value} ${cube.toString("colors")}` : undefined;
  const [loading, scrambling] = [useWork(wanted), useWork()];
  useEffect(() => {
    if (wanted) void loading.run(isPractice ? coach.load : coach.loadToWatch);
  }, [wanted]);

  /** Another method is for the same scramble, and not for what this one has made of it. */
  const rewind = () => {
    if (lesson) lessons.goTo(method, { step: 0, made: 0 });
    scrollTo(0, 0);
  };

  if (lesson) {
    const toolbar = <Toolbar work={scrambling} />;
    const rest = (
      <>
        <MethodCard onChange={rewind} />
        <Reference lesson={lesson} />
        <Beginnings work={scrambling} />
        <WorkStatus work={scrambling} />
      </>
    );
    if (watched)
      return (
        <Watch {...watched} toolbar={toolbar}>
          {rest}
        </Watch>
      );
    if (standing) return <Practice {...{ lesson, standing, toolbar }}>{rest}</Practice>;
  }
  const isLoading = wanted !== undefined && (loading.problem ?? loading.report) === undefined;
  return (
    <Workspace height="modest" stage={<CubeView shows={{ cube }} />}>
      {!isLoading && (
        <Card title={t(method === "beginner" ? "learn.title" : `learn.methodName.${method}`)}>
          <p>
            {t(method === "beginner" ? "learn.introduction" : "learn.speedIntroduction")}{" "}
            {!sizesTaught.beginner.includes(cube.size) && t("learn.otherSize", { size: cube.size })}
          </p>
          <Beginnings work={scrambling} isFirst />
        </Card>
      )}
      {!isLoading && <MethodCard onChange={rewind} />}
      <WorkStatus work={loading} />
      <WorkStatus work={scrambling} />
    </Workspace>
  );
}
