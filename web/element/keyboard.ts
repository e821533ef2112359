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

/**
 * The Latin letter or digit that a key stands for, in lower case; empty for any other key. On a
 * layout with another alphabet it is the letter that a QWERTY keyboard has in that place.
 */
export function characterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const isOtherAlphabet = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherAlphabet && /^Key[A-Z]$/.test(code) ? code.slice(3).toLowerCase() : "";
}

/** Turns key presses into moves. Among letters, a digit picks the layer for the next face. */
export class KeyReader {
  #layer = "";

  /** In the standard dialect; undefined for a key that is no move. */
  moveOf(event: KeyboardEvent, layout: KeyLayout): string | undefined {
    if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
    if (event.key === "Shift" || event.key === "CapsLock") return undefined;
    if (layout === "cstimer") return csTimer[event.code];
    const layer = this.#layer;
    const character = characterOf(event);
    this.#layer = /[2-7]/.test(character) ? character : "";
    const prime = event.shiftKey ? "'" : "";
    if (/[urfdlb]/.test(character)) return layer + character.toUpperCase() + prime;
    if (/[mes]/.test(character)) return character.toUpperCase() + prime;
    return /[xyz]/.test(character) ? character + prime : undefined;
  }
}
