export type KeyLayout = "letters" | "cstimer";

/** By the key's place, whatever is printed on it. */
const csTimer: Record<string, string> = {
  KeyI: "R",
  KeyK: "R'",
  KeyJ: "U",
  KeyF: "U'",
  KeyH: "F",
  KeyG: "F'",
  KeyD: "L",
  KeyE: "L'",
  KeyS: "D",
  KeyL: "D'",
  KeyW: "B",
  KeyO: "B'",
  KeyU: "Rw",
  KeyM: "Rw'",
  KeyV: "Lw",
  KeyR: "Lw'",
  Comma: "Uw",
  KeyC: "Uw'",
  KeyZ: "Dw",
  Slash: "Dw'",
  KeyT: "x",
  KeyY: "x",
  KeyB: "x'",
  KeyN: "x'",
  Semicolon: "y",
  KeyA: "y'",
  KeyP: "z",
  KeyQ: "z'",
  Digit5: "M",
  Digit6: "M",
  KeyX: "M'",
  Period: "M'",
};

/** Turns key presses into moves. Among letters, a digit picks the layer for the next face. */
export class KeyReader {
  #layer = "";

  /** In the standard dialect; undefined for a key that is no move. */
  moveOf(event: KeyboardEvent, layout: KeyLayout): string | undefined {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return undefined;
    if (layout === "cstimer") return csTimer[event.code];
    const layer = this.#layer;
    this.#layer = /^[2-7]$/.test(event.key) ? event.key : "";
    const prime = event.shiftKey ? "'" : "";
    if (/^[urfdlb]$/i.test(event.key)) return layer + event.key.toUpperCase() + prime;
    if (/^[mes]$/i.test(event.key)) return event.key.toUpperCase() + prime;
    return /^[xyz]$/i.test(event.key) ? event.key.toLowerCase() + prime : undefined;
  }
}
