import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../state/notices.ts";
import { reading } from "../state/session.ts";
import { Button, Segments } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { isTyping, useWindowEvent } from "../ui/events.ts";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useWork } from "../ui/use-work.ts";
import { counted } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { Diagnosis, suspectsOf } from "./diagnosis.tsx";
import {
  blankDraft,
  colorOf,
  draft,
  edit,
  enterText,
  filled,
  paint,
  size,
  undoEdit,
  verdict,
} from "./draft.ts";
import { startGuide } from "./guide-state.ts";
import { Holding, viewpoint } from "./holding.tsx";
import { brush, Painter } from "./painter.tsx";
import { Scanner } from "./scan/scanner.tsx";

type Way = "paint" | "camera" | "photos";

function OtherWays() {
  const [pasted, setPasted] = useState<{ text: string; problem?: string | undefined }>({
    text: "",
  });
  const takeShared = () =>
    setPasted({ text: "", problem: enterText(reading.peek().end.toString("colors")) });
  return (
    <Fold title="Paste, or start again">
      <TextBox
        label="Colors as text"
        value={pasted.text}
        placeholder="Up, right, front, down, left, back"
        error={pasted.problem ? { message: pasted.problem } : undefined}
        onInput={(text) => setPasted({ text, problem: text.trim() ? enterText(text) : undefined })}
      />
      <div class="row">
        <Button kind="small" onClick={takeShared}>
          Use the cube from Play
        </Button>
        <Button kind="small" onClick={() => edit(blankDraft(size.value))}>
          Clear all
        </Button>
      </div>
    </Fold>
  );
}

export function Entry() {
  const element = useCubeRef();
  const [way, setWay] = useState<Way>("paint");
  const work = useWork(filled.value);
  const { doubtful } = draft.value;
  const checked = verdict.value;
  const suspects = [...doubtful, ...(checked ? suspectsOf(checked) : [])];
  const decoration = { paint: filled.value.split("").map(colorOf), highlight: suspects };
  const picture = {
    script: { size: size.value },
    decoration,
    on: { pick: ({ sticker }: { sticker: number }) => paint(sticker, brush.peek()) },
  };

  useLayoutEffect(() => {
    if (element.current && viewpoint.value) element.current.viewpoint = viewpoint.value;
  }, [viewpoint.value]);
  useEffect(() => {
    if (checked) document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
  }, [checked?.solvable]);
  useWindowEvent("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping(event)) undoEdit();
  });
  useWindowEvent("paste", (event) => {
    const problem =
      event.defaultPrevented || isTyping(event)
        ? undefined
        : enterText(event.clipboardData?.getData("text") ?? "");
    if (problem) notify({ text: problem });
  });

  const stage = (
    <>
      <div class="toolbar">
        <Segments
          label="Size"
          value={size.value}
          options={[
            [3, "3×3"],
            [2, "2×2"],
          ]}
          onChange={(chosen) => edit(blankDraft(chosen))}
        />
        <Segments<Way>
          label="Way to enter"
          value={way}
          options={[
            ["paint", "Paint"],
            ["camera", "Camera"],
            ["photos", "Photos"],
          ]}
          onChange={setWay}
        />
      </div>
      <CubeView element={element} {...picture} />
    </>
  );
  return (
    <Workspace stage={stage} height="low">
      <Card title="Enter your cube" hidesTitle>
        <Holding />
        {way === "paint" ? (
          <Painter suspects={suspects} />
        ) : (
          <Scanner key={size.value} source={way} onLeave={setWay} />
        )}
      </Card>
      <div id="verdict" class="stack" aria-live="polite">
        {way === "paint" && doubtful.length > 0 && (
          <p>
            The scan is unsure of {counted(doubtful.length, "outlined sticker")}. Please take a
            second look.
          </p>
        )}
        {way === "paint" && checked?.solvable === false && <Diagnosis verdict={checked} />}
        {checked?.solvable && (
          <Button
            kind="primary"
            onClick={() => work.run((options) => startGuide(filled.peek(), options))}
          >
            Solve this cube
          </Button>
        )}
        <WorkStatus work={work} />
      </div>
      <Card title="All six faces">
        <CubeView view="net" look="net" {...picture} />
        <p class="hint">
          Tap a color, then stickers: here, on the large face or on the 3D cube. Stickers that can
          have only one color fill themselves in. If your centers differ, paint them too.
        </p>
      </Card>
      <OtherWays />
    </Workspace>
  );
}
