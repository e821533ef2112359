import { useEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../ui/use-site.ts";
import { Frame, placed } from "./frames.tsx";
import { centeredGrid } from "./grid.ts";
import { type Shot, shotOfVideo } from "./shots.ts";

type Status = "starting" | "live" | "paused" | "stopped" | "refused" | "missing";

export const hasFailed = (status: Status) =>
  status === "stopped" || status === "refused" || status === "missing";

const isRefusal = (error: unknown) =>
  error instanceof DOMException && error.name === "NotAllowedError";

export type Camera = ReturnType<typeof useCamera>;

/** The camera is on while the component that uses this is shown. */
export function useCamera() {
  const video = useRef<HTMLVideoElement>(null);
  const [status, setStatus] = useState<Status>("starting");
  const [stream, setStream] = useState<MediaStream>();
  const [attempts, setAttempts] = useState(0);
  const lastCaptured = useRef<ImageData>(undefined);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const watch = (live: MediaStream) => {
      const release = () => live.getTracks().forEach((track) => track.stop());
      if (signal.aborted) {
        release();
        return;
      }
      signal.addEventListener("abort", release);
      const [track] = live.getVideoTracks();
      track?.addEventListener("ended", () => setStatus("stopped"), { signal });
      track?.addEventListener("mute", () => setStatus("paused"), { signal });
      track?.addEventListener("unmute", () => setStatus("live"), { signal });
      // A track that is stopped from outside fires nothing.
      const watchdog = setInterval(() => live.active || setStatus("stopped"), 500);
      signal.addEventListener("abort", () => clearInterval(watchdog));
      setStream(live);
      setStatus("live");
    };
    setStatus("starting");
    // On a page without HTTPS there is no mediaDevices, and this rejects too.
    Promise.resolve()
      .then(() => navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } }))
      .then(watch, (error: unknown) => setStatus(isRefusal(error) ? "refused" : "missing"));
    return () => listening.abort();
  }, [attempts]);

  /** Nothing unless the camera shows a new picture: a frozen one would pass for every face. */
  function capture(): Shot | "frozen" | undefined {
    if (stream && !stream.active) setStatus("stopped");
    if (!stream?.active || status !== "live" || !video.current?.videoWidth) return undefined;
    const shot = shotOfVideo(video.current);
    const last = lastCaptured.current?.data;
    if (shot.picture.data.every((value, i) => value === last?.[i])) return "frozen";
    lastCaptured.current = shot.picture;
    return shot;
  }

  return { video, stream, status, capture, retry: () => setAttempts(attempts + 1) };
}

/** The live picture with a fixed grid. */
export function CameraFrame({ camera: { video, stream }, size }: { camera: Camera; size: number }) {
  const t = useText();
  const [extent, setExtent] = useState({ width: 4, height: 3 });
  useEffect(() => {
    if (video.current) video.current.srcObject = stream ?? null;
  }, [stream]);
  return (
    <Frame {...extent}>
      <video
        ref={video}
        autoplay
        muted
        playsInline
        aria-label={t("scan.video")}
        onResize={({ currentTarget }) =>
          setExtent({
            width: currentTarget.videoWidth || 4,
            height: currentTarget.videoHeight || 3,
          })
        }
      />
      <div class="grid" style={placed(centeredGrid(extent.width, extent.height), extent, size)}>
        {Array.from({ length: size * size }, () => (
          <span />
        ))}
      </div>
    </Frame>
  );
}
