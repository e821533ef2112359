// What the site makes of states and goals that are typed where other texts may stand too.

import { expect, test } from "vitest";
import { freshSite } from "./browser.js";

const { qt, tools } = await freshSite();

test("a state is told from moves, even from those whose letters would make a cube", () => {
  const cube = qt.cube(3).apply("R U F'");
  const pocket = qt.cube(2).apply("R U").toString();
  const states = [` ${cube}\n`, cube.toString("colors"), cube.toString("pieces"), pocket];
  const others = ["", "R U R'", Array.from(pocket).join(" "), "U".repeat(54), "R".repeat(2 ** 21)];
  expect(states.filter((text) => !tools.isStateInPlaceOfMoves(text))).toEqual([]);
  expect(others.filter((text) => tools.isStateInPlaceOfMoves(text))).toEqual([]);
});

test("a goal in face letters is read as the search reads it, and any other is not shown", () => {
  const solved = qt.cube(3);
  const goal = solved.toString().replaceAll("R", "?");
  expect(tools.patternAsTyped(goal.toLowerCase().replace(/.{9}/g, "$& "), 3)).toBe(goal);
  expect(tools.patternAsTyped(goal, 2)).toBe(goal);
  for (const other of ["cross", goal.slice(1), goal.replace("U", "X"), solved.toString("colors")])
    expect(tools.patternAsTyped(other, 3)).toBe("");
});
