import { describe, expect, test } from "vitest";
import { createSolving } from "../../web/app/play/solving.ts";
import { fieldsOfTool, openFields } from "../../web/app/state/links.ts";
import { freshSite, lastNotice, moves, shown, turn } from "./browser.js";

const hold = (site, top, right, size = 3) => {
  const { scheme } = site.session.playback.value.start;
  return site.qt.cube(size, { scheme }).heldAs({ top, right }).hold;
};
const solve = (site, pattern) => site.store(createSolving).solve({}, pattern);
const end = ({ session }) => session.playback.value.cubeAt(Infinity);

describe("Solve solves what is shown", () => {
  test("pressed again, or after rewinding, it keeps its solution", async () => {
    const site = await freshSite();
    await site.session.scramble({ seed: 1 });
    await solve(site);
    const [alg, outcome] = [moves(site), site.session.outcome.value];
    for (const position of [0, 4]) {
      site.session.seek(position);
      expect(await solve(site)).toBe(true);
      expect([moves(site), site.session.outcome.value]).toEqual([alg, outcome]);
    }
    expect(end(site).isSolved()).toBe(true);
  });

  test("halfway through typed moves, with the rest to be had back", async () => {
    const site = await freshSite();
    site.session.type("R U // two\nF D");
    site.session.seek(2);
    await solve(site);
    expect(moves(site)).toBe("R U // two\nU' R' // solution");
    lastNotice(site).action.run();
    expect([moves(site), site.session.position.value]).toEqual(["R U // two\nF D", 2]);
  });

  test("in a link that is anchored at its end", async () => {
    const site = await freshSite();
    openFields(site, { alg: "R U F F F F", anchor: "end", top: "blue", right: "orange" });
    const before = shown(site);
    await solve(site);
    expect([shown(site), moves(site)]).toEqual([before, "R U // solution"]);
    expect(end(site).isSolved()).toBe(true);
  });
});

describe("the hold", () => {
  const dialects = ["standard", "lowercase-inverse", "colors"];
  const cases = [[2, "standard"], ...dialects.map((dialect) => [3, dialect])];
  test.each(cases)(
    "a solution of size %i in %s still solves in every hold",
    async (size, dialect) => {
      const site = await freshSite();
      openFields(site, { size: String(size), dialect });
      await site.session.scramble({ seed: 2 });
      await solve(site);
      site.session.seek(3);
      const partway = site.session.shown.value;
      for (const rotation of ["x z2", "y", "z", "x' y", ""]) {
        site.session.setHold(site.qt.cube(3).apply(rotation).hold);
        const { start } = site.session.playback.value;
        expect(site.session.shown.value.equals(partway.apply(rotation))).toBe(true);
        expect(end(site).isSolved()).toBe(true);
        expect(start.apply(site.session.outcome.value.solution.alg).isSolved()).toBe(true);
      }
    },
  );

  test("a sequence on a solved cube keeps its letters, until it has been solved", async () => {
    const site = await freshSite();
    site.session.type("R U2");
    site.session.setHold(hold(site, "blue", "orange"));
    expect(moves(site)).toBe("R U2");
    await solve(site);
    site.session.setHold(hold(site, "white", "red"));
    expect(moves(site)).toBe("L B2\nB2 L' // solution");
  });

  test("it outlasts Reset, Scramble and another size", async () => {
    const site = await freshSite();
    const { session } = site;
    session.setHold(hold(site, "blue", "orange"));
    for (const change of [session.reset, () => session.scramble({}), () => session.resize(4)]) {
      await change();
      expect(session.playback.value.hold).toMatchObject({ top: "blue", right: "orange" });
    }
  });
});

test("another size keeps a sequence, but not a solution", async () => {
  const site = await freshSite();
  site.session.type("R U");
  site.session.resize(2);
  expect(moves(site)).toBe("R U");
  await solve(site);
  turn(site, "F");
  site.session.resize(4);
  expect(moves(site)).toBe("");
});

test("only a turn of this cube counts as one to take back", async () => {
  const site = await freshSite();
  turn(site, "F");
  await site.session.scramble({});
  expect(site.session.canUndoTurn.value).toBe(false);
  turn(site, "R", "R'");
  const undone = [1, 2].map(() => [site.session.canUndoTurn.value, site.session.undo()][0]);
  expect([...undone, site.session.canUndoTurn.value]).toEqual([true, true, false]);
});

describe("a link", () => {
  test("its notice undoes the link, not the turn after it", async () => {
    const site = await freshSite();
    site.session.type("R U");
    openFields(site, { alg: "F" });
    turn(site, "D");
    lastNotice(site).action.run();
    expect(moves(site)).toBe("R U");
    site.session.undo();
    expect(moves(site)).toBe("F D");
  });

  test("it sets all that its tool depends on, and Undo brings all of that back", async () => {
    const site = await freshSite();
    site.session.resize(2);
    site.labInputs.change("groups", { table: "R2" });
    const before = fieldsOfTool(site, "groups");
    openFields(site, { generators: "R,U" }, "groups");
    expect(fieldsOfTool(site, "groups")).toMatchObject({ size: "3", table: "(1 2), (1 2 3)" });
    lastNotice(site).action.run();
    expect(fieldsOfTool(site, "groups")).toEqual(before);
  });

  test("one for a tool with a cube of its own leaves the shared cube alone", async () => {
    const site = await freshSite();
    await site.session.scramble({});
    const cube = site.session.shown.value;
    site.labInputs.change("builder", { conjugator: "F" });
    openFields(site, { a: "R", b: "U", top: "blue", right: "orange" }, "builder");
    expect(site.labInputs.of("builder")).toMatchObject({ a: "R", conjugator: "" });
    expect(site.session.shown.value.equals(cube.apply("x z2"))).toBe(true);
  });

  test("its look lasts as long as its cube, and never replaces the settings", async () => {
    const site = await freshSite();
    site.appearance.set({ marks: "shapes" });
    openFields(site, { alg: "R", marks: "letters", colors: "colorblind", view: "cone" });
    expect(lastNotice(site).text).toMatch(/view: "cone"/);
    expect(site.appearance.current.value).toMatchObject({ marks: "letters", colors: "colorblind" });
    site.session.reset();
    expect(site.appearance.current.value).toMatchObject({ marks: "shapes", colors: "standard" });
  });
});
