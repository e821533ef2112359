import { useState } from "preact/hooks";
import { createDraft } from "../../state/draft.ts";
import { faceOfSpot, faceOrder, sideOf } from "../../state/painting.ts";
import { isBig } from "../../state/sizes.ts";
import { Button } from "../../ui/controls.tsx";
import { DropZone, FileButton } from "../../ui/files.tsx";
import { Problem } from "../../ui/layout.tsx";
import { useSite, useStore, useText } from "../../ui/use-site.ts";
import { createAlbum } from "./album.ts";
import { CameraFrame, hasFailed, useCamera } from "./camera.tsx";
import { ShotFrame } from "./frames.tsx";
import { readCells } from "./grid.ts";
import { facesOfFiles, type Shot, shotOfFile } from "./shots.ts";

/** The pictures of the chosen size, and which face is being taken. */
function useShots() {
  const { qt } = useSite();
  const draft = useStore(createDraft);
  const album = useStore(createAlbum);
  const size = draft.size.value;
  const { face } = draft.painting.value;
  const shots = album.shotsOf(size);

  const read = async () => {
    const { state, doubtful } = await qt.resolveColors(
      shots.flatMap((each) => (each ? readCells(each.picture, each.grid, size) : [])),
    );
    // Every face of a big cube is compared with the real one, so that starts at the first.
    const toCheck = faceOrder.find(
      (each) => isBig(size) || doubtful.some((spot) => faceOfSpot(size, spot) === each),
    );
    draft.edit({ stickers: state, doubtful, face: toCheck ?? face });
    draft.setWay("paint");
  };
  return {
    size,
    face,
    shots,
    isComplete: shots.every(Boolean),
    nextMissing: faceOrder.find((each) => each !== face && !shots[each]),
    put: (at: number, shot: Shot) => album.put(size, at, shot),
    read,
  };
}

function ReadButton() {
  const t = useText();
  const { isComplete, read } = useShots();
  if (!isComplete) return null;
  return (
    <Button kind="primary" onClick={read}>
      {t("scan.read")}
    </Button>
  );
}

function FaceTicks({ hint }: { hint: string }) {
  const t = useText();
  const { showFace } = useStore(createDraft);
  const { face, shots } = useShots();
  return (
    <>
      <div class="shots">
        {faceOrder.map((each) => (
          <button
            type="button"
            aria-pressed={each === face}
            class={shots[each] ? "small taken" : "small"}
            onClick={() => showFace(each)}
          >
            {t(`side.${sideOf(each)}`)}
            {shots[each] && " ✓"}
          </button>
        ))}
      </div>
      <p class="hint">
        {hint} {t("scan.private")}
      </p>
    </>
  );
}

function Filming() {
  const t = useText();
  const { showFace, setWay } = useStore(createDraft);
  const { size, face, shots, isComplete, nextMissing, put } = useShots();
  const camera = useCamera();
  const [isFrozen, setFrozen] = useState(false);
  const capture = () => {
    const shot = camera.capture();
    setFrozen(shot === "frozen");
    if (typeof shot !== "object") return;
    put(face, shot);
    if (nextMissing !== undefined) showFace(nextMissing);
  };

  if (hasFailed(camera.status)) {
    return (
      <>
        <Problem text={`${t(`scan.camera.${camera.status}`)} ${t("scan.otherWays")}`} />
        <div class="actions">
          <Button kind="primary" onClick={camera.retry}>
            {t("scan.retry")}
          </Button>
          <Button onClick={() => setWay("photos")}>{t("scan.usePhotos")}</Button>
          <Button onClick={() => setWay("paint")}>{t("scan.paint")}</Button>
        </div>
      </>
    );
  }
  const isStill = isFrozen || camera.status === "paused";
  return (
    <>
      <CameraFrame camera={camera} size={size} />
      <div class="actions">
        <Button
          kind={isComplete ? undefined : "primary"}
          disabled={camera.status !== "live"}
          onClick={capture}
        >
          {shots[face] ? t("scan.retake") : t("scan.capture")}
        </Button>
        <ReadButton />
      </div>
      <Problem text={isStill ? t("scan.still") : undefined} />
      {isStill && (
        <Button kind="small" onClick={camera.retry}>
          {t("scan.restart")}
        </Button>
      )}
      <FaceTicks hint={t("scan.cameraHint")} />
    </>
  );
}

function Photos() {
  const t = useText();
  const { showFace } = useStore(createDraft);
  const { size, face, shots, nextMissing, put } = useShots();
  const [problem, setProblem] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const shot = shots[face];
  const open = async (files: File[]) => {
    setProblem(undefined);
    setOpening(true);
    for (const [at, file] of facesOfFiles(files, faceOrder.indexOf(face))) {
      await shotOfFile(file, size).then(
        (taken) => put(at, taken),
        () => setProblem(t("scan.notAPicture", { name: file.name })),
      );
    }
    setOpening(false);
  };
  return (
    <DropZone onFiles={open}>
      {shot && (
        <ShotFrame shot={shot} size={size} onMove={(grid) => put(face, { ...shot, grid })} />
      )}
      <div class="actions">
        <FileButton kind={shot ? "" : "primary"} accept="image/*" multiple onFiles={open}>
          {t("scan.choose")}
        </FileButton>
        {shot && nextMissing !== undefined && (
          <Button kind="primary" onClick={() => showFace(nextMissing)}>
            {t("entry.nextFace")}
          </Button>
        )}
        {/* Until all are open, some of the six may still be another cube's. */}
        {!isOpening && <ReadButton />}
      </div>
      <Problem text={problem} />
      <FaceTicks hint={t("scan.photosHint")} />
    </DropZone>
  );
}

export function Scanner({ source }: { source: "camera" | "photos" }) {
  return source === "camera" ? <Filming /> : <Photos />;
}
