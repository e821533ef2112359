import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { blank, colorOf, createDraft, type Way } from "../state/draft.ts";
import { createGuide, type Plan } from "../state/guide.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { historyKeyOf, isTyping, useWindowEvent } from "../ui/events.ts";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useStore, useText } from "../ui/use-site.ts";
import { suspectsOf } from "./diagnosis.tsx";
import { Holding, viewpointFor } from "./holding.tsx";
import { Painter } from "./painter.tsx";
import { ReadinessCard } from "./readiness.tsx";
import { Scanner } from "./scan/scanner.tsx";
import { startOver } from "./starting-over.ts";

/** Longer than any state, however it is spaced. */
const longestKept = 5000;

function OtherWays() {
  const t = useText();
  const site = useSite();
  const draft = useStore(createDraft);
  const [problem, setProblem] = useState<string>();
  const enter = (text: string) => {
    setProblem(text.trim() ? draft.enterText(text) : undefined);
    draft.setWay("paint");
  };
  return (
    <Fold title={t("entry.otherWays")}>
      <TextBox
        label={t("entry.pasteLabel")}
        value={draft.pasted.value}
        placeholder={t("entry.pastePlaceholder")}
        error={problem ? { message: problem } : undefined}
        onInput={(text) => {
          draft.setPasted(text.slice(0, longestKept));
          enter(text);
        }}
      />
      <div class="row">
        <Button kind="small" onClick={() => enter(site.session.shown.peek().toString("colors"))}>
          {t("entry.fromPlay")}
        </Button>
        <Button kind="small" onClick={() => startOver(site, draft.size.peek())}>
          {t("entry.clear")}
        </Button>
      </div>
    </Fold>
  );
}

/** The way back to steps that were set aside. */
function WaitingSteps({ plan: { page, made, instructions } }: { plan: Plan }) {
  const t = useText();
  const { resume } = useStore(createGuide);
  const isOnTurn = page >= 1 && page <= instructions.length;
  return (
    <div class="toolbar">
      <Button kind="small" onClick={resume}>
        {isOnTurn
          ? t("entry.backToStep", { page, count: instructions.length })
          : t("entry.backToSteps")}
      </Button>
      {made > 0 && <p class="hint">{t("entry.asItLooksNow", { count: made })}</p>}
    </div>
  );
}

export function Entry() {
  const { t, qt, notices } = useSite();
  const draft = useStore(createDraft);
  const plan = useStore(createGuide).plan.value;
  const element = useCubeRef();
  const [brush, setBrush] = useState("W");
  const { stickers, doubtful, face } = draft.painting.value;
  const [size, way, readiness] = [draft.size.value, draft.way.value, draft.readiness.value];
  const suspects = [
    ...doubtful,
    ...(readiness.stage === "impossible" ? suspectsOf(readiness.verdict) : []),
  ];
  const paint = Array.from(draft.suggested.value, colorOf);
  const labels = paint.map((color, spot) => (color && stickers[spot] === blank ? "?" : undefined));
  const picture = {
    shows: { cube: qt.cube(size) },
    decoration: { paint, labels, highlight: suspects },
    on: { pick: ({ sticker }: { sticker: number }) => draft.paint(sticker, brush) },
  };

  useLayoutEffect(() => {
    if (element.current) element.current.viewpoint = viewpointFor(face);
  }, [face]);
  useEffect(() => draft.stopFilming, []);
  useEffect(() => {
    if (readiness.stage !== "unfinished")
      document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
  }, [readiness.stage]);
  useWindowEvent("keydown", (event) => {
    if (historyKeyOf(event) === "undo" && !isTyping(event)) draft.undo();
  });
  useWindowEvent("paste", (event) => {
    if (event.defaultPrevented || isTyping(event)) return;
    const problem = draft.enterText(event.clipboardData?.getData("text") ?? "");
    if (problem) notices.notify({ text: problem });
    else draft.setWay("paint");
  });

  const stage = (
    <>
      <div class="toolbar">
        <Segments
          label={t("common.sizeLabel")}
          value={size}
          options={[
            [3, "3×3"],
            [2, "2×2"],
          ]}
          onChange={draft.setSize}
        />
        <Segments<Way>
          label={t("entry.way")}
          value={way}
          options={[
            ["paint", t("entry.paint")],
            ["camera", t("entry.camera")],
            ["photos", t("entry.photos")],
          ]}
          onChange={draft.setWay}
        />
      </div>
      <CubeView element={element} {...picture} />
    </>
  );
  return (
    <Workspace stage={stage} height="low">
      {plan && <WaitingSteps plan={plan} />}
      <Card title={t("entry.title")} hidesTitle>
        <Holding />
        {way === "paint" ? (
          <Painter suspects={suspects} brush={brush} onBrush={setBrush} />
        ) : (
          <Scanner key={`${way} ${size}`} source={way} />
        )}
      </Card>
      <ReadinessCard />
      <Card title={t("entry.net")}>
        <CubeView view="net" look="net" {...picture} />
        <p class="hint">{t("entry.netHint")}</p>
      </Card>
      <OtherWays />
    </Workspace>
  );
}
