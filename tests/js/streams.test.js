import { once } from "node:events";
import { expect, test } from "vitest";
import { qt, run, start } from "./helpers.js";

const after = (alg, size = 3) => qt.cube(size).apply(alg);
const net = (alg, size) => after(alg, size).toString("net");
const line = `${after("D'")}\n`;

/** Sends each message, and gives the answer that came before the next was sent. */
async function converse(args, messages) {
  const child = start(args);
  const answers = [];
  for (const message of messages) {
    for (const byte of Buffer.from(message)) child.stdin.write(Buffer.of(byte));
    answers.push(String(await once(child.stdout, "data")));
  }
  child.stdin.end();
  return answers;
}

test.each([
  ["first", `\0${line}`],
  ["second", `${line[0]}\0${line.slice(1)}`],
  ["in a run", `\0\0\0\0\0${line}`],
  ["on lines of their own", `${"\0\n".repeat(8)}${line}`],
  ["here and there", line.replace(/.{5}/g, "\0$&")],
])("the robot passes over NULs that come %s", async (_, message) => {
  expect(await converse(["robot"], [message, line, `\0${line}`])).toEqual(Array(3).fill("twist\n"));
});

const utf16 = (text) => Buffer.from(text, "utf16le");
const bytes = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8", [], Buffer.from("R’ U’")],
  ["UTF-8 with its mark", [], Buffer.from("\ufeffR’ U’")],
  ["UTF-16 with its mark", [], utf16("\ufeffR’ U’")],
  [
    "big-endian UTF-16, whatever the flag",
    ["--encoding=windows-1252"],
    utf16("\ufeffR’ U’").swap16(),
  ],
  ["UTF-16 without its mark", ["--encoding=utf-16le"], utf16("R’ U’")],
  ["big-endian UTF-16 without it", ["--encoding=utf-16be"], utf16("R’ U’").swap16()],
  ["ASCII as UTF-16", [], utf16("R' U'").swap16()],
  ["Windows-1252", ["--encoding=windows-1252"], bytes("\x93R\x92\xa0U\xb4\x94")],
])("%s is read", (_, flags, input) => {
  expect(run(["apply", ...flags], input)).toMatchObject({
    stdout: `${after("R' U'")}\n`,
    stderr: "",
  });
});

test.each([
  ["a Cyrillic name", ["picture", "--batch", "-", "--json"], "Привет = R\n"],
  ["a Chinese name", ["picture", "--batch", "-", "--json"], "一中=R\n"],
  ["a prime whose bytes spell a half turn", ["apply"], "R′"],
  ["a space whose bytes spell no turn at all", ["apply"], "R\u3000"],
])("UTF-16 with %s and no mark is refused until it is named", (_, args, text) => {
  const { stdout } = run(args, text);
  const saved = { "utf-16le": utf16(text), "utf-16be": utf16(text).swap16() };
  for (const input of Object.values(saved))
    expect(run(args, input)).toMatchObject({
      stdout: "",
      stderr: expect.stringContaining("--encoding utf-16le"),
      status: 1,
    });
  expect(run([...args, "--encoding=utf-16be"], saved["utf-16be"])).toMatchObject({
    stdout,
    status: 0,
  });
});

test("where stray NULs are expected, they are told of once", () => {
  const { stdout, stderr } = run(["robot"], `\0${line}\0${line}`);
  expect(stdout).toBe("twist\ntwist\n");
  expect(stderr.match(/--encoding/g)).toHaveLength(1);
});

test("a bad byte is told of, and spoils nothing else", async () => {
  const input = Buffer.concat([Buffer.from("R’ // "), bytes("\xff"), Buffer.from("\nU’")]);
  expect(run(["apply"], input)).toMatchObject({
    stdout: `${after("R' U'")}\n`,
    stderr: expect.stringContaining("--encoding windows-1252"),
  });
  expect(run(["apply"], bytes("R\x92"))).toMatchObject({ stdout: "", status: 1 });
  const squares = { W: "⬜", R: "🟥", G: "🟩", Y: "🟨", O: "🟧", B: "🟦" };
  const inSquares = `${after("D'")
    .toString("colors")
    .replace(/./g, (each) => squares[each])}\n`;
  expect(await converse(["robot"], [bytes("\xff\n"), inSquares])).toEqual([
    "error unsolvable\n",
    "twist\n",
  ]);
});

test("UTF-16 is answered line by line", async () => {
  expect(await converse(["robot"], [utf16(`\ufeff${line}`), utf16(line)])).toEqual([
    "twist\n",
    "twist\n",
  ]);
});

test("nets and pictures may stand among the lines", () => {
  const labels = [...after("").toString("colors")].map((_, spot) => 1 + Math.floor(spot / 9));
  const picture = qt
    .parseCube(labels.join(" "), { format: "cs2030" })
    .apply("B")
    .toString("cs2030");
  const states = [
    net("R"),
    after("U"),
    net("F", 2).replaceAll("\n", "\r\n\r\n"),
    picture,
    net("L").replaceAll(" ", ""),
    net("D").replaceAll("      ", ". . . "),
  ];
  expect(run(["solve"], states.join("\n"))).toMatchObject({
    stdout: "R'\nU'\nF'\nB'\nL'\nD'\n",
    status: 0,
  });
});

test("a bad net gets one error, and each bad line its own", () => {
  const cutOff = net("R").split("\n").slice(0, 5).join("\n");
  const states = [net("R").slice(0, -1), cutOff, after("U"), "bad", "bad", "cube", net("F")];
  const { stdout, stderr } = run(["solve"], states.join("\n"));
  expect(stdout.replaceAll("error unsolvable", "?")).toBe("?\n?\nU'\n?\n?\n?\nF'\n");
  expect(stderr).toMatch(/<stdin>:1: This has 53 stickers.*\n.*<stdin>:10: This has 33/);
});

test("a net is answered at its last row, and a short bad line without more input", async () => {
  expect(await converse(["robot"], [`${net("D'")}\n`, "UUU\n", line])).toEqual([
    "twist\n",
    "error unsolvable\n",
    "twist\n",
  ]);
});

test("a file or a line is read up to 1 MB of UTF-8, and none is cut to fit", () => {
  const filled = (text, bytes) => text + "\u00a0".repeat((bytes - text.length) / 2);
  expect(run(["apply"], filled("R ", 2 ** 20)).stdout).toBe(`${after("R")}\n`);
  const blanks = " ".repeat(2 ** 21);
  for (const [args, input] of [
    [["apply"], filled("R", 2 ** 20 + 1)],
    [["scan"], filled("[", 2 ** 20 + 1)],
    [["ece462"], `${blanks}OUTPUT\n`],
    [["solve"], `${blanks}${line}`],
    [["picture", "--batch", "-"], `${"n".repeat(2 ** 19)} = R${" ".repeat(2 ** 20)}U\n`],
  ]) {
    expect(run(args, input), args[0]).toMatchObject({
      stderr: expect.stringContaining("limit of 1 MB"),
      status: 1,
    });
  }
});
