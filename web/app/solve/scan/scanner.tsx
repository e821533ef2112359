import { useRef, useState } from "preact/hooks";
import { sides } from "../../../engine/arguments.ts";
import { qt } from "../../engine.ts";
import { Button } from "../../ui/controls.tsx";
import { DropZone, FileButton } from "../../ui/files.tsx";
import { Problem } from "../../ui/layout.tsx";
import { messageOf } from "../../ui/words.ts";
import { draft, edit, faceOrder, showFace, size } from "../draft.ts";
import { faceStep } from "../holding.tsx";
import { CameraFrame, ShotFrame } from "./frames.tsx";
import { readCells } from "./grid.ts";
import { facesOfFiles, type Shot, shotOfFile, shotOfVideo } from "./shots.ts";

interface Props {
  source: "camera" | "photos";
  onLeave: (way: "paint" | "photos") => void;
}

function whyNoCamera(error: unknown): string {
  const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
  return `${isRefused ? "The camera was not allowed." : "No camera could be started."} Photos or painting work just as well.`;
}

export function Scanner({ source, onLeave }: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const [shots, setShots] = useState<(Shot | undefined)[]>(Array(6).fill(undefined));
  const [problem, setProblem] = useState<string>();
  const [cameraProblem, setCameraProblem] = useState<string>();
  const { face } = draft.value;
  const shot = shots[face];
  const isComplete = shots.every(Boolean);
  const put = (at: number, taken: Shot) => setShots((now) => now.with(at, taken));
  const nextMissing = faceOrder.find((each) => each !== face && !shots[each]);

  const capture = () => {
    if (!video.current?.videoWidth) return;
    put(face, shotOfVideo(video.current));
    if (nextMissing !== undefined) showFace(nextMissing);
  };
  const open = async (files: File[]) => {
    setProblem(undefined);
    for (const [at, file] of facesOfFiles(files, faceStep.peek())) {
      await shotOfFile(file, size.peek()).then(
        (taken) => put(at, taken),
        (error: unknown) => setProblem(messageOf(error)),
      );
    }
  };
  const read = async () => {
    const { state, doubtful } = await qt.resolveColors(
      shots.flatMap((each) => (each ? readCells(each.picture, each.grid, size.peek()) : [])),
    );
    edit({ stickers: state, doubtful });
    onLeave("paint");
  };

  if (source === "camera" && cameraProblem) {
    return (
      <>
        <Problem text={cameraProblem} />
        <div class="actions">
          <Button kind="primary" onClick={() => onLeave("photos")}>
            Use photos
          </Button>
          <Button onClick={() => onLeave("paint")}>Paint it</Button>
        </div>
      </>
    );
  }
  return (
    <DropZone onFiles={open}>
      {source === "camera" && (
        <CameraFrame
          video={video}
          size={size.value}
          onFailure={(error) => setCameraProblem(whyNoCamera(error))}
        />
      )}
      {source === "photos" && shot && (
        <ShotFrame shot={shot} size={size.value} onMove={(grid) => put(face, { ...shot, grid })} />
      )}
      <div class="actions">
        {source === "camera" ? (
          <Button kind={isComplete ? undefined : "primary"} onClick={capture}>
            {shot ? "Retake" : "Capture"}
          </Button>
        ) : (
          <FileButton kind={shot ? "" : "primary"} accept="image/*" multiple onFiles={open}>
            {shot ? "Replace" : "Choose photos"}
          </FileButton>
        )}
        {source === "photos" && shot && nextMissing !== undefined && (
          <Button kind="primary" onClick={() => showFace(nextMissing)}>
            Next face
          </Button>
        )}
        {isComplete && (
          <Button kind="primary" onClick={read}>
            Read the colors
          </Button>
        )}
      </div>
      <Problem text={problem} />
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
      <p class="hint">
        {source === "camera"
          ? "Fill the grid with the face."
          : "Choose one photo for this face, or all six in the order above. Drag the grid if it misses the face."}{" "}
        Nothing leaves your device.
      </p>
    </DropZone>
  );
}
