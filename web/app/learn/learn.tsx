import type { ComponentChildren } from "preact";
import * as v from "valibot";
import { createLessons } from "../lessons/lessons.ts";
import { Walkthrough } from "../lessons/walkthrough.tsx";
import type { Site } from "../site.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { Card, Fold } from "../ui/layout.tsx";
import { useSite, useStore, useText } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { Practice } from "./practice.tsx";

const Mode = v.picklist(["watch", "practice"]);
type Mode = v.InferOutput<typeof Mode>;
const createMode = ({ storage }: Site) =>
  storage.perTab<Mode>({ name: "learn-mode", schema: Mode }, "watch");

function NotationHelp() {
  const t = useText();
  const code = (content: ComponentChildren) => <code>{content}</code>;
  return (
    <Fold title={t("learn.letters")}>
      <p>{t.rich("learn.faceLetters", { code, prime: "'" })}</p>
      <p>{t.rich("learn.rotationLetters", { code })}</p>
    </Fold>
  );
}

export function Learn() {
  const { t, session } = useSite();
  const lessons = useStore(createLessons);
  const chosenMode = useStore(createMode);
  const mode = chosenMode.value;
  const work = useWork();
  const { size } = session.shown.value;
  const isReady = mode === "practice" ? size === 3 : lessons.hasLesson("beginner");
  const scrambleOne = () => work.run((options) => session.scramble(options, 3));
  const setMode = (next: Mode) => {
    if (mode === "watch") lessons.goTo("beginner");
    chosenMode.update(() => next);
  };

  const header = isReady ? (
    <div class="toolbar">
      <Segments
        label={t("learn.mode")}
        value={mode}
        options={[
          ["watch", t("learn.watch")],
          ["practice", t("learn.practice")],
        ]}
        onChange={setMode}
      />
      <Button kind="small" onClick={scrambleOne}>
        {t("lesson.newScramble")}
      </Button>
      <WorkStatus work={work} />
    </div>
  ) : (
    <Card title={t("learn.title")}>
      <div class="actions">
        <Button kind="primary" onClick={scrambleOne}>
          {t("learn.scramble")}
        </Button>
        <a class="button" href="#workspace=solve">
          {t("learn.enter")}
        </a>
      </div>
      <p>
        {t("learn.introduction")} {size !== 3 && t("learn.otherSize", { size })}
      </p>
      <WorkStatus work={work} />
    </Card>
  );

  return isReady && mode === "practice" ? (
    <Practice header={header}>
      <NotationHelp />
    </Practice>
  ) : (
    <Walkthrough method="beginner" header={header}>
      <NotationHelp />
    </Walkthrough>
  );
}
