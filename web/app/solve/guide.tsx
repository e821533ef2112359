// Following a solution on a real cube, one page for each turn.

import { useEffect, useRef } from "preact/hooks";
import { createGuide, type Following } from "../state/guide.ts";
import type { PlannedStage } from "../state/plan.ts";
import { Button } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { useStepKeys } from "../ui/events.ts";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { useSite, useStore, useText } from "../ui/use-site.ts";
import { HoldChanger } from "./hold-changer.tsx";
import { Printout } from "./printout.tsx";
import { isWorthShortening, Shortening } from "./shortening.tsx";
import { startOver } from "./starting-over.ts";
import { StepPage } from "./step-page.tsx";
import { useStepAnimation } from "./use-step-animation.ts";

/** What a stage has achieved, and on an even cube the corner by which it is held. */
function brightAfter({ result, focus }: PlannedStage): number[] {
  const corner = result.hold ? [] : result.pieceAt("URF").stickers;
  return [...focus, ...result.stickers.filter((_, spot) => corner.includes(spot))];
}

function Progress({ following: { page, instructions, stages } }: { following: Following }) {
  const t = useText();
  const stage = page.kind === "checkpoint" ? page.stage : stages.find(({ end }) => end > page.made);
  return (
    <>
      <progress
        aria-label={t("guide.progress")}
        value={page.made}
        max={Math.max(instructions.length, 1)}
      />
      {stage && (
        <p class="hint">
          {t("guide.stage", { number: stage.number, count: stages.length, name: stage.name })}
        </p>
      )}
      {page.kind === "checkpoint" && <p class="hint">{page.stage.goal}</p>}
    </>
  );
}

export function Guide({ following }: { following: Following }) {
  const t = useText();
  const site = useSite();
  const guide = useStore(createGuide);
  const { start, path, page, inHand, hasStarted } = following;
  const isOnTurn = page.kind === "turn";
  const isFinished = page.kind === "solved";
  const isCheckpoint = page.kind === "checkpoint";

  const element = useCubeRef();
  const alg = path.moves.join(" ");
  const showTurn = useStepAnimation(element, start, alg, page.made);
  const replay = () => isOnTurn && void showTurn();
  useStepKeys(guide.go, replay);

  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Workspace
      stage={
        <CubeView
          element={element}
          shows={{ cube: start, alg }}
          view={isCheckpoint ? "front-back" : "3d"}
          decoration={{ hint: isOnTurn, focus: isCheckpoint ? brightAfter(page.stage) : undefined }}
        />
      }
      height={start.size === 3 ? "medium" : "modest"}
    >
      <Card title={t("guide.title")} hidesTitle>
        <div
          ref={heading}
          class={start.size === 3 ? "step" : "step with-hold"}
          role="status"
          tabIndex={-1}
        >
          <StepPage following={following} />
          {/* Not where Next was, so that one press too many cannot clear the cube. */}
          {isFinished && (
            <Button
              kind="primary"
              onClick={() => startOver(site, start.size, { closesSteps: true })}
            >
              {t("guide.another")}
            </Button>
          )}
        </div>
        <div class="actions">
          <Button disabled={page.kind === "hold"} onClick={() => guide.go(-1)}>
            {t("common.back")}
          </Button>
          <Button disabled={!isOnTurn} onClick={replay}>
            {t("guide.replay")}
          </Button>
          <Button
            kind={isFinished ? undefined : "primary"}
            disabled={isFinished}
            onClick={() => guide.go(1)}
          >
            {page.kind === "hold"
              ? t("guide.start")
              : isFinished
                ? t("guide.done")
                : t("common.next")}
          </Button>
        </div>
        <Progress following={following} />
      </Card>
      {isCheckpoint && (
        <Card title={t("entry.net")}>
          <CubeView view="net" look="net" shows={{ cube: inHand }} />
          <p class="hint">{t("guide.ifItDiffers")}</p>
        </Card>
      )}
      {!hasStarted && isWorthShortening(following) && <Shortening plan={following} />}
      <Fold title={t("guide.otherHold")}>
        <HoldChanger cube={inHand} hold={following.hold} />
      </Fold>
      <div class="row">
        <Button kind="small" onClick={() => print()}>
          {t("guide.print")}
        </Button>
        <Button kind="small" onClick={guide.editColors}>
          {t("guide.edit")}
        </Button>
      </div>
      <p class="hint">
        {t("guide.keys")}{" "}
        {start.size === 3 &&
          !isFinished &&
          t.rich("guide.learnInstead", {
            link: (content) => (
              <a href="#workspace=learn" onClick={guide.share}>
                {content}
              </a>
            ),
          })}
      </p>
      <Printout plan={following} />
    </Workspace>
  );
}
