import * as argument from "../engine/arguments.ts";
import { Cube } from "../engine/cube.ts";
import type { ScrambleOptions, Solution, SolveOptions } from "../engine/types.ts";
import { extentFor, sceneShapes, toSvg } from "../picture/drawing.ts";
import type { Decoration } from "../picture/look.ts";
import type { Viewpoint } from "../picture/scene.ts";
import { movesOf } from "../picture/script.ts";
import { attributeNames, ReflectedAttributes } from "./attributes.ts";
import type { TypedListening } from "./events.ts";
import { KeyReader } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import { Presenter } from "./presenter.ts";
import { describeCube } from "./speech.ts";
import type { Stage } from "./stage.ts";

/** How much faster than playback these go. */
const pace = { byHand: 2.2, scramble: 6 };
const orbitStep = 15;

export interface PictureOptions {
  /** In pixels; the height follows from the view. */
  width?: number | undefined;
}

/** `<quarter-turn>`: a cube that plays a sequence, and that can be turned, scrambled and solved. */
export class QuarterTurnElement extends ReflectedAttributes {
  static readonly observedAttributes = attributeNames;
  declare addEventListener: TypedListening<AddEventListenerOptions> &
    HTMLElement["addEventListener"];
  declare removeEventListener: TypedListening<EventListenerOptions> &
    HTMLElement["removeEventListener"];
  readonly #presenter = new Presenter(this);
  readonly #keyReader = new KeyReader();

  constructor() {
    super();
    const presenter = this.#presenter;
    presenter.surface.node.addEventListener("keydown", (event) => {
      if (this.#actOnKey(event)) event.preventDefault();
    });
    listenToPointer(presenter.surface, {
      scene: () => presenter.scene,
      isInteractive: () => this.interactive,
      orbitsByTouch: () => this.orbit,
      hold: (move) => presenter.stage?.player.hold(move),
      release: (amount) => {
        const player = presenter.stage?.player;
        const move = player?.release(amount);
        if (player && move)
          presenter.emit("turn", { move: player.timeline.nameOf(move), index: player.index });
      },
      orbit: (viewpoint) => (this.viewpoint = viewpoint),
      pick: (sticker) => {
        presenter.emit("pick", { sticker });
      },
    });
  }

  /** Settles at the first picture or, off screen, as soon as one could be drawn. */
  get ready(): Promise<void> {
    return this.#presenter.ready;
  }

  /** What is shown, as it is held; `null` before `ready`. */
  get cube(): Cube | null {
    const { stage } = this.#presenter;
    return stage ? new Cube(stage.api, stage.cube) : null;
  }

  /** How many of the timeline's moves have been made. */
  get index(): number {
    return this.#presenter.stage?.player.index ?? 0;
  }

  /** Goes there, and starts there whenever the timeline changes. */
  set index(value: number | string | null | undefined) {
    const text = value === null || value === undefined ? undefined : String(value);
    if (text === undefined) this.removeAttribute("index");
    else if (text !== this.getAttribute("index")) this.setAttribute("index", text);
    else this.#control(({ player, settings }) => player.seek(settings.index ?? player.index));
  }

  /** How many moves the timeline has: those of `alg`, and those made since. */
  get length(): number {
    return this.#presenter.stage?.player.length ?? 0;
  }

  /** Whether a move is under way or queued. */
  get animating(): boolean {
    return this.#presenter.stage?.player.isMoving ?? false;
  }

  get paused(): boolean {
    const player = this.#presenter.stage?.player;
    return !player || (!player.isPlaying && Math.abs(player.goal - player.index) <= 1);
  }

  get viewpoint(): Viewpoint {
    return { ...this.#presenter.viewpoint };
  }

  set viewpoint(value: Viewpoint) {
    const { longitude = 0, latitude = 0 } = argument.record(value, "The viewpoint");
    if (!Number.isFinite(longitude + latitude))
      argument.refuse("The viewpoint", "in degrees", longitude + latitude);
    this.#presenter.viewpoint = { longitude, latitude: Math.max(-90, Math.min(90, latitude)) };
    this.#presenter.invalidate();
  }

  get decoration(): Decoration {
    return this.#presenter.decoration;
  }

  set decoration(value: Decoration | undefined) {
    this.#presenter.decoration = { ...argument.record(value, "The decoration") };
    this.#presenter.invalidate();
  }

  play(): void {
    this.#control(({ player }) => {
      player.play();
    });
  }

  pause(): void {
    this.#control(({ player }) => {
      player.pause();
    });
  }

  /** Jumps to where `index` moves have been made. */
  seek(index: number): void {
    if (Number.isNaN(index) || typeof index !== "number")
      argument.refuse("The index", "a number", index);
    this.#control(({ player }) => {
      player.seek(index);
    });
  }

  /** Plays `count` moves, backward if negative. */
  step(count = 1): Promise<void> {
    return this.#presenter.withStage(({ player }) => {
      const from = player.isPlaying ? player.index : player.goal;
      return player.go(from + argument.integer(count, "The count", -1e6, 1e6));
    });
  }

  /** Makes moves, written in the element's dialect, in place of any that have not been played. */
  move(alg: string): Promise<void> {
    return this.#presenter.withStage((stage) => this.#append(stage, alg, this.dialect));
  }

  /**
   * Makes one move, in the standard dialect, as if by hand: quickly, with a `turn` event, and only
   * if the cube is interactive and has such a layer. For a page's own buttons and keys.
   */
  turn(move: string): void {
    this.#control((stage) => {
      const [made] = this.interactive ? movesOf(stage.api, stage.goalCube, move, "standard") : [];
      if (!made) return;
      const { player } = stage;
      if (player.isPlaying) player.pause();
      void player.append([made], pace.byHand);
      this.#presenter.emit("turn", { move: player.timeline.nameOf(made), index: player.goal });
    });
  }

  /** Resolves with the scramble. */
  async scramble(options?: Omit<ScrambleOptions, "size">): Promise<string> {
    const { client, scramble } = await import("./solving.ts");
    const size = await this.#presenter.withStage(({ cube }) => cube.size);
    const alg = await scramble(client, { ...argument.record(options), size });
    await this.#presenter.withStage((stage) => this.#append(stage, alg, "standard", pace.scramble));
    return alg;
  }

  async solve(options?: SolveOptions): Promise<Solution> {
    const { client, solve } = await import("./solving.ts");
    const goal = ({ api, goalCube }: Stage) => new Cube(api, goalCube);
    const cube = await this.#presenter.withStage(goal);
    const solution = await solve(client, cube, options);
    return this.#presenter.withStage(async (stage) => {
      if (!goal(stage).equals(cube)) return this.solve(options); // it was turned meanwhile
      await this.#append(stage, solution.alg, "standard");
      return solution;
    });
  }

  toSvg(options?: PictureOptions): Promise<string> {
    return this.#presenter.withStage((stage) => {
      const [scene, extent] = this.#picture(stage, options);
      return toSvg(sceneShapes(scene, extent), extent, describeCube(stage.api, stage.cube));
    });
  }

  async toPng(options?: PictureOptions): Promise<Blob> {
    const { toPng } = await import("./export.ts");
    return this.#presenter.withStage((stage) => toPng(...this.#picture(stage, options)));
  }

  /** @internal */
  connectedCallback(): void {
    this.adoptEarlyProperties(["viewpoint", "decoration"]);
    this.#presenter.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#presenter.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    this.#presenter.attributeChanged(name);
    if (name === "autoplay" && after !== null && this.#presenter.stage) this.play();
  }

  /** For calls with no promise of their own: a failure to load is reported through `ready`. */
  #control(work: (stage: Stage) => void): void {
    this.#presenter.withStage(work).catch(() => undefined);
  }

  #append(stage: Stage, alg: string, dialect: string, speed = 1): Promise<void> {
    return stage.player.append(movesOf(stage.api, stage.goalCube, alg, dialect), speed);
  }

  #picture(stage: Stage, options?: PictureOptions) {
    const width = argument.integer(argument.record(options).width ?? 800, "The width", 16, 4096);
    const scene = { ...stage.scene(this.viewpoint, this.decoration), tilt: undefined };
    return [scene, extentFor(scene.view, width)] as const;
  }

  /** Says whether the key meant something. */
  #actOnKey(event: KeyboardEvent): boolean {
    const { stage } = this.#presenter;
    if (!stage || event.ctrlKey || event.metaKey || event.altKey) return false;
    const move = this.interactive ? this.#keyReader.moveOf(event, stage.settings.keys) : undefined;
    if (move) {
      this.turn(move);
      return true;
    }

    const { longitude, latitude } = this.viewpoint;
    const sideways = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    const upward = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (event.shiftKey && (sideways || upward)) {
      this.viewpoint = {
        longitude: longitude + sideways * orbitStep,
        latitude: latitude + upward * orbitStep,
      };
    } else if (sideways) void this.step(sideways);
    else if (event.key === "Home" || event.key === "End")
      this.seek(event.key === "Home" ? 0 : Infinity);
    else if (event.key === " " && this.paused) this.play();
    else if (event.key === " ") this.pause();
    else return false;
    return true;
  }
}
