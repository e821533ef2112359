import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkStages } from "../../bench/stage-goals.js";
import { qt, randomCube, run } from "./helpers.js";

const method = "beginner";

test("a 2×2×2 meets each stage's goal, in any hold and scheme", async () => {
  for (const [seed, scheme] of ["western", "japanese", "GOYBRW"].entries()) {
    for (const rotation of ["", "x", "z2 y", "x' y2"]) {
      const scramble = await qt.scramble({ size: 2, seed });
      const cube = qt.cube(2, { scheme }).apply(`${scramble} ${rotation}`);
      const { stages } = await qt.solve(cube, { method });
      expect(stages.map(({ id }) => id)).toEqual([
        "first-layer-corners",
        "turn-over",
        "orient-corners",
        "place-corners",
      ]);
      expect(() => checkStages(cube, stages)).not.toThrow();
      expect(() => checkStages(cube.apply("F"), stages)).toThrow("first-layer-corners");
    }
  }
});

test("the ids of sequences and cases are those of the types, and no words hold a macro's name", async () => {
  const steps = [];
  for (let seed = 0; seed < 150; seed++) {
    const { stages } = await qt.solve(await randomCube(seed), { method });
    steps.push(...stages.flatMap((stage) => stage.steps));
  }
  const types = readFileSync("web/engine/types.ts", "utf8");
  const declared = (name) =>
    new Set(new RegExp(`type ${name} =([^;]+)`).exec(types)[1].match(/[a-z-]+/g));
  const met = (ids) => new Set(ids.filter(Boolean));
  expect(met(steps.map(({ sequenceId }) => sequenceId))).toEqual(declared("SequenceId"));
  expect(met(steps.map(({ recognition }) => recognition?.id))).toEqual(declared("CaseId"));
  const words = steps.flatMap(({ sequenceName, why, recognition }) => [
    sequenceName,
    why,
    recognition?.look,
    recognition?.hold,
  ]);
  expect(words.join(" ")).not.toMatch(/\bM\d|FRUruf/);
});

test("a method says which sizes it is for", async () => {
  await expect(qt.solve(qt.cube(4), { method })).rejects.toThrow("and the 3×3×3, not the 4×4×4");
  await expect(qt.solve(qt.cube(2), { method: "commutator" })).rejects.toThrow("not the 2×2×2");
});

test("--explain is refused for a stream, which has a line for each cube", () => {
  expect(run(["solve", "--explain"], `${qt.cube(3)}\n`)).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("--explain is for one cube"),
  });
});
