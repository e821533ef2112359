import { once } from "node:events";
import { expect, test } from "vitest";
import { qt, run, start } from "./helpers.js";

const after = (alg) => qt.cube(3).apply(alg).toString();

test("solve takes a state or a scramble", () => {
  expect(run(["solve", after("R U")])).toMatchObject({ stdout: "U' R'\n", status: 0 });
  expect(JSON.parse(run(["solve", "--scramble", "F2", "--json"]).stdout)).toMatchObject({
    alg: "F2",
    length: 1,
  });
});

test("solve answers each line, and goes on after a bad one", () => {
  const { stdout, stderr, status } = run(
    ["solve"],
    `${after("R")}\r\n\r\nnonsense\n${after("")}\n${after("U2")}`,
  );
  expect(stdout).toBe("R'\nerror unsolvable\n\nU2\n");
  expect(stderr).toMatch(/<stdin>:3: This has 8 stickers/);
  expect(status).toBe(1);
});

test("solve answers before its input ends", async () => {
  const child = start(["solve"]);
  child.stdin.write(`${after("F")}\n`);
  expect(String(await once(child.stdout, "data"))).toBe("F'\n");
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("scramble, apply and check fit together", async () => {
  const scramble = run(["scramble", "--seed", "7"]).stdout;
  const state = run(["apply"], scramble).stdout;
  expect(state).toBe(`${after(await qt.scramble({ seed: 7 }))}\n`);
  expect(run(["check", state])).toMatchObject({ stdout: "solvable\n", status: 0 });
  expect(run(["check", "UUU"])).toMatchObject({
    stdout: expect.stringMatching(/^unsolvable\nlength: /),
    status: 1,
  });
});

test("translate goes both ways", () => {
  const hold = ["--top", "blue", "--right", "orange"];
  const { stdout } = run(["translate", "R U2 R'", ...hold]);
  expect(stdout).toBe("orange clockwise\nblue double\norange counterclockwise\n");
  expect(run(["translate", "--reverse", ...hold], stdout).stdout).toBe("R U2 R'\n");
});

test("bad input and bad usage have their own statuses", () => {
  expect(run(["apply", "R\nU Q"])).toMatchObject({
    stdout: "",
    stderr: expect.stringMatching(/:2:3: "Q"/),
    status: 1,
  });
  for (const args of [[], ["juggle"], ["scramble", "--size", "9"], ["solve", "--fast"]])
    expect(run(args).status).toBe(2);
  for (const args of [["--help"], ["--version"], ["solve", "--help"]])
    expect(run(args).status).toBe(0);
});

test("picture draws SVG", () => {
  const count = (args, text) => run(["picture", ...args]).stdout.split(text).length - 1;
  expect(count(["--view", "net", "--size", "4"], 'fill="#e0202e"')).toBe(16);
  expect(count([after("R"), "--marks", "letters"], ">G<")).toBe(9);
  expect(count(["--alg", "F", "--anchor", "end", "--marks", "letters"], ">Y<")).toBe(3);
  expect(run(["picture", "--alg", "-", "--index", "1"], "R U").stdout).toBe(
    run(["picture", "--setup", "R"]).stdout,
  );
  expect(run(["picture", "--colors", '"><script> b c d e f'])).toMatchObject({
    stdout: "",
    status: 2,
  });
});
