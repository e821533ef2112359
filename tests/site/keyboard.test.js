import { expect, test } from "vitest";
import { KeyReader } from "../../web/element/keyboard.ts";
import { freshSite } from "./browser.js";

const codes = { ".": "Period", " ": "Space" };
const codeOf = (key) => codes[key] ?? (/\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`);

async function typed(keys, size, reader = new KeyReader()) {
  const moves = [...keys].flatMap(
    (key) => reader.moveOf({ key, code: codeOf(key) }, "cstimer", size) ?? [],
  );
  return (await freshSite()).qt.convert(moves.join(" "), { size });
}

test.each([
  ["ikdeumvr", 3, "R R' L L' Rw Rw' Lw Lw'"],
  ["1290", 3, "S' E E' S"],
  ["1290", 5, "2-4Fw' 2-4Dw 2-4Dw' 2-4Fw"],
  ["1290", 2, ""],
  ["56x.", 3, "M M M' M'"],
  ["56x.", 5, "2L 2R' 2L' 2R"],
  ["7iu.d", 7, "Rw 3Rw 3R L"],
  ["44dv53d", 7, "3Lw 4Lw M Lw"],
  ["77787i", 4, "3Rw"],
  ["3388id", 5, "R L"],
  ["47 id", 5, "R L"],
])("in csTimer's layout, %j on size %i is %j", async (keys, size, moves) => {
  expect(await typed(keys, size)).toBe(moves);
});

test("another size starts with one layer in each hand", async () => {
  const reader = new KeyReader();
  expect(await typed("777i", 7, reader)).toBe("4Rw");
  expect(await typed("i", 4, reader)).toBe("R");
});
