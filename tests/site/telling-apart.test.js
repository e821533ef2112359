import { expect, test } from "vitest";
import { loadScanner } from "../../web/engine/toolkit.ts";
import { facesOf, jumbledPhotosOf, mirrorImageOf } from "../js/photos.js";
import { freshSite } from "./browser.js";

const { qt, tools } = await freshSite();
const scanner = await loadScanner();
const colorsOf = (cube) => cube.toString("colors").toUpperCase();
const inEveryHold = (state) =>
  ["", "x", "x2", "x'", "z", "z'"].flatMap((tip) =>
    ["", "y", "y2", "y'"].map((spin) =>
      facesOf(colorsOf(qt.parseCube(state).apply(`${tip} ${spin}`))),
    ),
  );

test.each([
  [3, "R"],
  [3, "R2 L2 U2 D2"],
  [2, "R2 U2"],
  [4, "Rw2"],
])("size %i after %s: each cube that fits is found by looking at it", async (size, alg) => {
  const read = await scanner.readPictures(jumbledPhotosOf(colorsOf(qt.cube(size).apply(alg))));
  const states = [read.state, ...read.alternatives];
  expect(states.length).toBeGreaterThan(1);
  const first = tools.firstFace(states);

  states.forEach((state, cube) => {
    const ways = inEveryHold(state).filter((faces) => faces[2] === first.face);
    expect(ways).not.toEqual([]);
    for (const faces of ways) {
      let { holds } = first;
      for (let question; (question = tools.nextQuestion(holds));) {
        const seen = faces[question.side];
        holds = question.answers.find(({ face }) => face === seen).holds;
      }
      expect(holds[0].candidate).toBe(cube);
    }
  });
});

test("a mirror is told by a face whose image is nowhere on the cube, if there is one", () => {
  const state = colorsOf(qt.cube().apply("R U2 F' L D B2 R' F"));
  const face = tools.faceToTellMirror(state);
  const [image] = facesOf(mirrorImageOf(face.repeat(6)));
  expect(facesOf(state)).toContain(face);
  expect(inEveryHold(state).flat()).not.toContain(image);
  expect(tools.faceToTellMirror(colorsOf(qt.cube().apply("R")))).toBeUndefined();
});
