import { Cube, type CubeApi, type CubeData } from "../engine/cube.ts";
import type { QuarterturnError } from "../engine/errors.ts";
import type { Move } from "../engine/geometry.ts";
import type { Decoration } from "../picture/look.ts";
import { defaultViewpoint, type Scene } from "../picture/scene.ts";
import { type Fault, scriptFields } from "../picture/script.ts";
import { Chrome } from "./chrome.ts";
import type { Playback } from "./controls.ts";
import type { QuarterTurnDetails } from "./events.ts";
import { sharedApi, sharedRenderer } from "./shared.ts";
import { describeMove } from "./speech.ts";
import { Stage } from "./stage.ts";
import { Surface } from "./surface.ts";

/** After a longer gap between frames, the animation goes on from where it was. */
const longestFrameMs = 250;

/** Keeps an element's picture and events in step with its stage. It asks for a frame only on change. */
export class Presenter {
  viewpoint = defaultViewpoint;
  decoration: Decoration = {};
  readonly surface = new Surface(
    () => this.invalidate(),
    () => this.#draw(),
  );
  readonly ready: Promise<void>;
  readonly #host: HTMLElement & Playback;
  readonly #chrome: Chrome;
  #settleReady: [resolve: () => void, reject: (error: unknown) => void] | undefined;
  #api: CubeApi | undefined;
  #stage: Stage | undefined;
  #pending: "script" | "settings" | undefined = "script";
  #shown: { data: CubeData; isSolved: boolean } | undefined;
  #isFrameDue = false;
  #lastFrameTime: number | undefined;

  constructor(host: HTMLElement & Playback) {
    this.#host = host;
    this.#chrome = new Chrome(host, this.surface);
    this.ready = new Promise((...settle) => (this.#settleReady = settle));
    this.ready.catch(() => undefined); // The failure is shown and fired; awaiting it is optional.
  }

  /** Up to date with the attributes; undefined until the WebAssembly is there. */
  get stage(): Stage | undefined {
    if (this.#pending && this.#api) this.#restage(this.#api);
    return this.#stage;
  }

  get scene(): Scene | undefined {
    return this.stage?.scene(this.viewpoint, this.decoration);
  }

  /** Does `work` now or, before the WebAssembly is there, as soon as it is. */
  async withStage<T>(work: (stage: Stage) => T | Promise<T>): Promise<T> {
    this.#api ??= await sharedApi();
    return work(this.stage ?? this.#restage(this.#api));
  }

  connect(): void {
    this.surface.connect();
    // Both downloads start together, rather than one after the other.
    if (this.#host.getAttribute("view")?.trim().toLowerCase() !== "net") sharedRenderer();
    this.withStage(() => {
      this.invalidate();
    }).catch((error: unknown) => {
      this.#report([{ error: error as QuarterturnError }]);
      this.#settleReady?.[1](error);
    });
  }

  disconnect(): void {
    this.surface.disconnect();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      this.invalidate();
    });
  }

  attributeChanged(name: string): void {
    this.#pending = scriptFields.some((field) => field === name)
      ? "script"
      : (this.#pending ?? "settings");
    queueMicrotask(() => this.stage);
  }

  emit<Type extends keyof QuarterTurnDetails>(type: Type, detail: QuarterTurnDetails[Type]): void {
    // An "error" that bubbled would reach window.onerror.
    const bubbles = type !== "error";
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }

  invalidate(): void {
    const stage = this.#stage;
    const { isSeen } = this.surface;
    if (!stage || isSeen === undefined) return;
    if (isSeen) {
      if (!this.#isFrameDue) requestAnimationFrame((time) => this.#drawFrame(time));
      this.#isFrameDue = true;
      return;
    }
    // Out of sight nothing is drawn. Autoplay waits to be seen; what was asked for ends at once.
    this.surface.release();
    const { player } = stage;
    const waits = player.isPlaying && (player.loops || this.#host.hasAttribute("autoplay"));
    if (player.isMoving && !waits) player.finish();
    this.#settleReady?.[0]();
  }

  #restage(api: CubeApi): Stage {
    const previous = this.#stage;
    const listener = {
      onMove: this.#onMove,
      onMoveStart: this.#onMoveStart,
      onChange: this.#onChange,
    };
    const stage = new Stage(api, this.#host, listener, previous, this.#pending === "script");
    this.#stage = stage;
    this.#pending = undefined;
    const isNewTimeline = stage.player !== previous?.player;
    const { index } = stage.settings;
    if (index !== undefined && (isNewTimeline || index !== previous.settings.index))
      stage.player.seek(index);
    if (isNewTimeline) {
      previous?.player.seek(0); // ends the promises that wait on it
      if (this.#host.hasAttribute("autoplay")) stage.player.play();
    }
    this.#chrome.describe(stage);
    this.#onChange();
    this.#report(stage.faults, previous?.faults);
    return stage;
  }

  #report(faults: readonly Fault[], known: readonly Fault[] = []): void {
    this.#chrome.showFaults(faults);
    for (const { attribute, error } of faults) {
      if (
        known.some(
          (fault) => fault.attribute === attribute && fault.error.message === error.message,
        )
      )
        continue;
      const { code, message, start, end } = error;
      this.emit("error", { attribute, code, message, start, end, error });
    }
  }

  readonly #onMoveStart = (move: Move, index: number): void => {
    if (this.#stage)
      this.emit("movestart", { move: this.#stage.player.timeline.nameOf(move), index });
  };

  readonly #onMove = (move: Move): void => {
    const stage = this.#stage;
    if (!stage) return;
    const { timeline, index, length, loops } = stage.player;
    const wasSolved = this.#shown?.isSolved;
    const name = timeline.nameOf(move);
    const cube = new Cube(stage.api, stage.cube);
    this.emit("move", { move: name, index });
    this.#noteCube(stage);
    const isNewlySolved = cube.isSolved() && !wasSolved;
    if (isNewlySolved) this.emit("solved", { cube, index });
    if (!loops)
      this.#chrome.announce(
        `${describeMove(name, move)}. ${isNewlySolved ? "Solved." : `${index} of ${length}.`}`,
      );
  };

  readonly #onChange = (): void => {
    if (!this.#stage) return;
    this.#noteCube(this.#stage);
    this.#chrome.showControls(this.#stage);
    this.invalidate();
  };

  #noteCube(stage: Stage): void {
    const data = stage.cube;
    if (data === this.#shown?.data) return;
    const cube = new Cube(stage.api, data);
    this.#shown = { data, isSolved: cube.isSolved() };
    this.#chrome.describe(stage);
    this.emit("statechange", { cube, index: stage.player.index });
  }

  #draw(): void {
    const { scene } = this;
    if (scene && this.surface.isSeen && this.surface.draw(scene)) this.#settleReady?.[0]();
  }

  #drawFrame(time: number): void {
    const { stage } = this;
    if (stage?.isMoving)
      stage.tick(Math.min(time - (this.#lastFrameTime ?? time - 16), longestFrameMs));
    this.#draw();
    this.#isFrameDue = false;
    const goesOn = this.stage?.isMoving;
    this.#lastFrameTime = goesOn ? time : undefined;
    if (goesOn) this.invalidate();
  }
}
