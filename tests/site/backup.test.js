import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Browser, freshSite, moves, turn } from "./browser.js";

vi.stubGlobal("ImageData", class {});
const { contentsOf, readBackup } = await import("../../web/app/backup/file.ts");
const { restore } = await import("../../web/app/backup/restore.ts");
const { writeBackup } = await import("../../web/app/backup/write.ts");
const { createMacros } = await import("../../web/app/macros/macro-store.ts");
const { drillsFormat } = await import("../../web/app/times/drill-choices.ts");
const { createSessions } = await import("../../web/app/times/sessions.ts");
const { createSolveBook } = await import("../../web/app/times/solve-book.ts");

const solve = (id, ms) => ({ id, at: id, ms, penalty: 0, isDnf: false, scramble: "R", note: "" });
const macrosOf = (site) => site.store(createMacros).all.value;
const timesOf = async (site, id) =>
  (await site.store(createSolveBook).allOf(id)).map(({ ms }) => ms);
const ownDrills = (site, own) =>
  site.storage.slot(drillsFormat).write({ set: "pll", chosen: [], top: "yellow", own });

async function restored(site, text) {
  await restore(site, readBackup(site.t, "backup.json", text));
  return site.reload();
}

async function backupOfWork() {
  const site = await freshSite();
  turn(site, "R", "U");
  site.appearance.set({ marks: "shapes" });
  site.labInputs.change("console", { input: "RESET" });
  site.store(createMacros).save("Sexy", { alg: "R U R' U'" });
  site.store(createSessions).keep({ id: "oh", name: "One hand", puzzle: "333" });
  await site.store(createSolveBook).replaceAll("oh", () => [solve(1, 9000), solve(3, 8000)]);
  site.store(createSolveBook).save("drills", solve(5, 1500));
  ownDrills(site, { "pll-t": { alg: "R", completed: "R" } });
  await site.settled();
  return writeBackup(site);
}

test("an empty browser gets all of it back", async () => {
  const text = await backupOfWork();
  const site = await restored(await freshSite(), text);
  expect(contentsOf(readBackup(site.t, "", text))).toMatchObject({ solves: 3, macros: 1 });
  expect(moves(site)).toBe("R U");
  site.session.undo();
  expect(moves(site)).toBe("R");
  expect(site.appearance.current.value.marks).toBe("shapes");
  expect(site.labInputs.of("console").input).toBe("RESET");
  expect(macrosOf(site)).toEqual([{ name: "Sexy", alg: "R U R' U'" }]);
  expect(site.store(createSessions).all.value.map(({ name }) => name)).toEqual(["", "One hand"]);
  expect([await timesOf(site, "oh"), await timesOf(site, "drills")]).toEqual([
    [9000, 8000],
    [1500],
  ]);
});

test("newer work stays, and restoring twice adds nothing", async () => {
  const text = await backupOfWork();
  let site = await freshSite();
  turn(site, "F");
  site.store(createMacros).save("Sexy", { alg: "F" });
  await site.store(createSolveBook).replaceAll("oh", () => [solve(2, 7000), solve(3, 8500)]);
  ownDrills(site, { "pll-h": { alg: "M", completed: "M" } });
  site = await restored(await restored(site, text), text);
  expect(macrosOf(site).map(({ name }) => name)).toEqual(["Sexy", "Sexy (2)"]);
  expect(await timesOf(site, "oh")).toEqual([9000, 7000, 8500]);
  expect(Object.keys(site.storage.slot(drillsFormat).read().own)).toEqual(["pll-t", "pll-h"]);
  const earlier = [];
  for (; site.session.canUndo.value; earlier.push(moves(site))) site.session.undo();
  expect(earlier).toContain("F");
});

test("the sample of version 1 is restored", async () => {
  const site = await restored(
    await freshSite(),
    readFileSync("tests/samples/backup-1.json", "utf8"),
  );
  expect([moves(site), macrosOf(site).length, await timesOf(site, "oh")]).toEqual([
    "R U",
    1,
    [9000, 8000],
  ]);
});

test("a file that cannot be used is named with the cause", async () => {
  const text = await backupOfWork();
  const { t } = await new Browser().openTab();
  const refusal = (given) => () => readBackup(t, "b.json", given);
  expect(refusal(text.slice(0, -20))).toThrow("b.json is cut short");
  expect(refusal('{"version":1,"data":[]}')).toThrow("b.json is no backup");
  expect(refusal(text.replace('"version":1', '"version":2'))).toThrow("newer Quarterturn");
  expect(refusal(text.replace('"ms":9000', '"ms":"9"'))).toThrow("damaged at data.solves.oh");
});
