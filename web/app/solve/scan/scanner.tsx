import { useState } from "preact/hooks";
import { sides } from "../../../engine/arguments.ts";
import { createDraft, faceOrder } from "../../state/draft.ts";
import { Button } from "../../ui/controls.tsx";
import { DropZone, FileButton } from "../../ui/files.tsx";
import { Problem } from "../../ui/layout.tsx";
import { useSite, useStore } from "../../ui/use-site.ts";
import { messageOf } from "../../ui/words.ts";
import { createAlbum } from "./album.ts";
import { CameraFrame, cameraProblems, useCamera } from "./camera.tsx";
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
    const toCheck = faceOrder.find((each) =>
      doubtful.some((spot) => Math.floor(spot / size ** 2) === each),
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
  const { isComplete, read } = useShots();
  if (!isComplete) return null;
  return (
    <Button kind="primary" onClick={read}>
      Read the colors
    </Button>
  );
}

function FaceTicks({ hint }: { hint: string }) {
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
            {sides[each]}
            {shots[each] && " ✓"}
          </button>
        ))}
      </div>
      <p class="hint">{hint} Nothing leaves your device.</p>
    </>
  );
}

function Filming() {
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

  const failure = cameraProblems[camera.status];
  if (failure) {
    return (
      <>
        <Problem text={`${failure} Photos or painting work just as well.`} />
        <div class="actions">
          <Button kind="primary" onClick={camera.retry}>
            Try again
          </Button>
          <Button onClick={() => setWay("photos")}>Use photos</Button>
          <Button onClick={() => setWay("paint")}>Paint it</Button>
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
          {shots[face] ? "Retake" : "Capture"}
        </Button>
        <ReadButton />
      </div>
      <Problem
        text={isStill ? "The camera's picture stands still, so nothing was captured." : undefined}
      />
      {isStill && (
        <Button kind="small" onClick={camera.retry}>
          Restart the camera
        </Button>
      )}
      <FaceTicks hint="Fill the grid with the face." />
    </>
  );
}

function Photos() {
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
        (error: unknown) => setProblem(messageOf(error)),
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
          Choose photos
        </FileButton>
        {shot && nextMissing !== undefined && (
          <Button kind="primary" onClick={() => showFace(nextMissing)}>
            Next face
          </Button>
        )}
        {/* Until all are open, some of the six may still be another cube's. */}
        {!isOpening && <ReadButton />}
      </div>
      <Problem text={problem} />
      <FaceTicks hint="Choose one photo for this face, or all six in the order above. Drag the grid if it misses the face." />
    </DropZone>
  );
}

export function Scanner({ source }: { source: "camera" | "photos" }) {
  return source === "camera" ? <Filming /> : <Photos />;
}
