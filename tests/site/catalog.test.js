import { readFileSync } from "node:fs";
import path from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { filesIn } from "../../scripts/lib/stamp.js";
import { english } from "../../web/app/locales/en/index.ts";
import { createText } from "../../web/app/locales/text.ts";

test("every message can be parsed", () => {
  for (const [id, message] of Object.entries(english))
    expect(() => new IntlMessageFormat(message, "en"), id).not.toThrow();
});

test("no two files have a message of the same id", async () => {
  const files = filesIn(["web/app/locales/en"]).filter((file) => !file.endsWith("index.ts"));
  const modules = await Promise.all(files.map((file) => import(path.resolve(file))));
  const ids = modules.flatMap((module) => Object.values(module).flatMap(Object.keys));
  expect(ids.filter((id, i) => ids.indexOf(id) !== i)).toEqual([]);
});

test("every message is asked for, by its id or by its family's", () => {
  const source = filesIn(["web/app"])
    .filter((file) => !file.includes("locales"))
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const isUsed = (id) =>
    source.includes(`"${id}"`) || source.includes(`\`${id.replace(/[^.]+$/, "")}\${`);
  expect(Object.keys(english).filter((id) => !isUsed(id))).toEqual([]);
});

test("plurals and numbers follow the language, and a user's text stays text", () => {
  const t = createText("en", english);
  expect([1, 1200].map((count) => t("common.moves", { count }))).toEqual(["1 move", "1,200 moves"]);
  expect(t("macros.deleted", { name: "<b>{x}'" })).toBe("Deleted <b>{x}'.");
  expect(t.rich("share.examples", { link: (content) => ({ content }) })).toEqual([
    "See ",
    { content: ["what else an embedded cube can do"] },
    ".",
  ]);
});
