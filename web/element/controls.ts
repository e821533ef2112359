import { create, setAttribute, setText } from "./dom.ts";
import type { Player } from "./player.ts";

const icons = {
  start: "M6 5v14M19 5l-9 7 9 7z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
};
const speeds = [0.5, 1, 2, 4];

function icon(name: keyof typeof icons): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", icons[name]);
  return svg;
}

/** What the controls need of the element. */
export interface Transport {
  speed: number;
  readonly paused: boolean;
  play(): void;
  pause(): void;
  step(count: number): unknown;
  seek(index: number): void;
}

/** The bar under the cube. */
export class Controls {
  readonly node = create("div", { part: "controls", role: "group", "aria-label": "Playback" });
  readonly #toggle: HTMLButtonElement;
  readonly #backward: HTMLButtonElement[];
  readonly #forward: HTMLButtonElement;
  readonly #speed: HTMLButtonElement;
  readonly #scrubber = create("input", {
    part: "scrubber",
    type: "range",
    min: "0",
    "aria-label": "Position",
  });
  readonly #counter = create("span", { part: "counter", "aria-hidden": "true" });

  constructor(transport: Transport) {
    const button = (label: string, content: Node | string, act: () => unknown) => {
      const node = create(
        "button",
        { part: "button", type: "button", "aria-label": label, title: label },
        content,
      );
      node.addEventListener("click", () => node.ariaDisabled === "true" || act());
      return node;
    };
    this.#backward = [
      button("Back to the start", icon("start"), () => {
        transport.seek(0);
      }),
      button("Step back", icon("back"), () => transport.step(-1)),
    ];
    this.#toggle = button("Play", icon("play"), () => {
      if (transport.paused) transport.play();
      else transport.pause();
    });
    this.#toggle.part.add("play-button");
    this.#forward = button("Step forward", icon("forward"), () => transport.step(1));
    this.#speed = button(
      "Speed",
      "",
      () => (transport.speed = speeds.find((speed) => speed > transport.speed) ?? 0.5),
    );
    this.#speed.part.add("speed-button");
    this.#scrubber.addEventListener("input", () => {
      transport.seek(this.#scrubber.valueAsNumber);
    });
    this.node.append(
      ...this.#backward,
      this.#toggle,
      this.#forward,
      this.#scrubber,
      this.#counter,
      this.#speed,
    );
  }

  show({ index, length, speed }: Player, isPaused: boolean): void {
    const action = isPaused ? "play" : "pause";
    this.#toggle.querySelector("path")?.setAttribute("d", icons[action]);
    for (const name of ["aria-label", "title"])
      setAttribute(this.#toggle, name, isPaused ? "Play" : "Pause");
    // Not `disabled`, which would throw the keyboard's focus out at either end.
    for (const node of this.#backward) setAttribute(node, "aria-disabled", String(index === 0));
    setAttribute(this.#forward, "aria-disabled", String(index === length));
    setAttribute(this.#toggle, "aria-disabled", String(length === 0));
    setAttribute(this.#scrubber, "max", String(length));
    setAttribute(this.#scrubber, "aria-valuetext", `${index} of ${length} moves`);
    this.#scrubber.value = String(index);
    setText(this.#counter, `${index}/${length}`);
    setText(this.#speed, `${speed}×`);
    setAttribute(this.#speed, "aria-label", `Speed ${speed}×`);
  }
}
