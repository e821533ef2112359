import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeCsTimer } from "../../web/app/train/exchange/cstimer.ts";
import { importSolves, readExport } from "../../web/app/train/exchange/importing.ts";
import { writeTable } from "../../web/app/train/exchange/table.ts";
import { createSessions } from "../../web/app/times/sessions.ts";
import { createSolveBook } from "../../web/app/times/solve-book.ts";
import { resultOf, timingText } from "../../web/app/times/solve.ts";
import { statisticsOf } from "../../web/app/times/statistics.ts";
import { freshSite } from "./browser.js";

const inShort = ({ sessions }) =>
  sessions.map(({ name, puzzle, solves }) =>
    [name, puzzle, ...solves.map((each) => timingText(each, 3))].join("|"),
  );
const importText = (site, text, name = "file.txt") => importSolves(site, readExport(text), name);
const stored = (site) =>
  Promise.all(
    site.store(createSessions).all.value.map(async (session) => ({
      ...session,
      solves: await site.store(createSolveBook).allOf(session.id),
    })),
  ).then((all) => all.filter(({ solves }) => solves.length > 0));

const csTimer = JSON.stringify({
  session1: [
    [[0, 9123], "R U", '=1+1; "so"\nand é', 1700000000],
    [[2000, 8000, 5000, 2000], "F D", "", 1699990000, ["R@0 U@46", "333"]],
    [[-1, 7000], "-1,3 / (3,0)", "'@home", 1700000100],
  ],
  session2: JSON.stringify([[[0, 30500], "UR1+ y2", ""]]),
  session3: [],
  properties: {
    sessionData: JSON.stringify({
      1: { name: 1, opt: {}, rank: 2 },
      2: { name: "Clock", opt: { scrType: "clkwca" }, rank: 1 },
    }),
  },
});

test.each([
  [csTimer, ["Clock|clkwca|30.500", "1|333|9.123|10.000+|DNF(7.000)", "3|"]],
  [
    "No.;Time;Comment;Scramble;Date;P.1\n1;1:02.50+;;R;2024-01-02 03:04:05;1:00.50\n2;DNF(9.1);;U;2024-01-01 00:00:00;9.1",
    ["||1:02.500+|DNF(9.100)"],
  ],
  [
    'My times\n\nNo.,Time,Comment,Scramble,Date,,\n1,"9,5",,R,13/01/2024 3:04 PM,,\n,,,\n2,00:10.2,,U,02/01/2024 03:04,,',
    ["||9.500|10.200"],
  ],
  [
    '"9.50";"R";"2024-04-15T20:33:49.829-04:00"\n"--";"U";"2024-04-15T20:33:01.000-04:00";"DNF"',
    ["||DNF|9.500"],
  ],
  [
    'Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"444";"Normal";"62000";"1700000000000";"Rw";"1";""\n' +
      '"pyra";"Normal";"5000";"1700000000000";"L";"2";"null"\n"333";"Empty";"0";"1700000000000";"null";"10";"null"',
    ["Normal|444wca|1:02.000+", "Normal|pyrso|DNF(5.000)"],
  ],
  [
    JSON.stringify({
      sessions: [{ id: "a", name: "Mine" }],
      solves: [
        {
          raw_time: 4.1,
          time: 6.1,
          plus_two: true,
          ended_at: "1700000009000",
          session_id: "a",
          cube_type: "222",
        },
        {
          raw_time: 3.2,
          dnf: true,
          started_at: 1700000001,
          session_id: "a",
          cube_type: "222",
          notes: null,
        },
      ],
    }),
    ["Mine|222so|DNF(3.200)|6.100+"],
  ],
])("file %# is read", (text, sessions) => {
  const imported = readExport(text);
  expect([inShort(imported), imported.badRows]).toEqual([sessions, []]);
});

test.each([
  "2024-03-14 15:09:26",
  "14.03.2024 15:09:26",
  "3/14/24 3:09:26 PM",
  "14 Mar 2024 15:09:26",
  "45365.631550926",
])("a spreadsheet may save a date as %s, and group its digits", (date) => {
  const [{ solves }] = readExport(`sep=;\nTime(millis);Penalty;Date\n1,113;0.0;${date}`).sessions;
  expect(solves).toMatchObject([{ ms: 1113, at: new Date(2024, 2, 14, 15, 9, 26).getTime() }]);
});

test("a bad row is named, and the rest are kept", () => {
  const table = readExport(
    'No.;Time;Comment;Date\n1;9.1;"two\nlines";\n2;fast;;\n3;9.3;;03/04/2024\n4;9.4;;2024-02-30\n5;9.5;;',
  );
  expect(inShort(table)).toEqual(["||9.100|9.500"]);
  expect(table.badRows.map(({ place, cause }) => `${place.line} ${cause}`)).toEqual([
    "4 time",
    "5 unclear-date",
    "6 date",
  ]);
  const list = readExport('{"session1": [[[0, 1000], "R"], [[0, null], "U"], 7]}');
  expect([inShort(list), list.badRows.map(({ place }) => place.number)]).toEqual([
    ["1||1.000"],
    [2, 3],
  ]);
  expect(["", "hello", "{}", '{"session1": ['].map(readExport)).toEqual([
    "unknown",
    "unknown",
    "unknown",
    "broken-json",
  ]);
});

test("importing twice adds nothing, nor does importing our own exports", async () => {
  const site = await freshSite();
  expect(await importText(site, csTimer)).toMatchObject({ added: 4, known: 0 });
  const all = await stored(site);
  site.store(createSessions).keep({ id: all[1].id, name: "Renamed", puzzle: "333" });
  for (const text of [
    csTimer,
    writeCsTimer(all),
    writeTable(all[0].solves),
    writeTable(all[1].solves),
  ])
    expect((await importText(site, text)).added).toBe(0);

  const later = csTimer.replace(
    '"UR1+ y2\\",\\"\\"]',
    '"UR1+ y2\\",\\"\\"],[[0,30500],\\"UR1+ y2\\"]',
  );
  expect(await importText(site, later)).toMatchObject({ added: 1, known: 4 });
  expect(inShort({ sessions: await stored(site) })).toEqual([
    "Clock|clkwca|30.500|30.500",
    "Renamed|333|9.123|10.000+|DNF(7.000)",
  ]);
});

test("the exports lose nothing, and a note is never a formula", () => {
  const { sessions } = readExport(csTimer);
  expect(readExport(writeCsTimer(sessions)).sessions.map(({ solves }) => solves)).toEqual(
    sessions.map(({ solves }) => solves),
  );
  const table = writeTable(sessions[1].solves);
  expect(table).toContain(`;"'=1+1; ""so""`);
  expect(table).not.toMatch(/(^|;)"?[=+\-@]/m);
  const texts = ({ solves }) => solves.map(({ note, scramble, at }) => [note, scramble, at]);
  expect(texts(readExport(table.replaceAll("\r\n", "\n")).sessions[0])).toEqual(texts(sessions[1]));
});

test.each([
  [2, "222so"],
  [3, "333"],
  [4, "444wca"],
  [5, "555wca"],
  [7, "777wca"],
])("a table of scrambles of size %i becomes a session of that size", async (size, puzzle) => {
  const site = await freshSite();
  await importText(
    site,
    `Time;Scramble;Date\n9.1;${await site.qt.scramble({ size, seed: 1 })};`,
    "Evenings.csv",
  );
  expect(site.store(createSessions).current.value).toMatchObject({ name: "Evenings", puzzle });
});

const outside = new URL("../../../shared/outside/timers/", import.meta.url);
describe.skipIf(!existsSync(outside))("other people's exports", () => {
  const read = (name) => readFileSync(new URL(name, outside), "utf8").replace(/\r\n?/g, "\n");

  test("a real one has its expected figures", async () => {
    const site = await freshSite();
    await importText(site, read("cstimer-export.txt"));
    const rounded = (ms) => (Number.isFinite(ms) ? Math.round(ms * 10) / 10 : null);
    const figures = (await stored(site)).map(({ name, solves }) => {
      const { dnfs, mean, best, bestAverages } = statisticsOf(Float64Array.from(solves, resultOf));
      const [ao5, ao12, ao100] = bestAverages.map(rounded);
      return {
        name,
        solves: solves.length,
        dnf: dnfs,
        mean: rounded(mean),
        best,
        ao5,
        ao12,
        ao100,
      };
    });
    expect(figures).toEqual(JSON.parse(read("cstimer-expected.json")).sessions);
  });

  test.each(["CubeDesk.json", "LastCubeX.csv", "TwistyTimer.txt", "csTimerCsv.csv"])(
    "%s has three solves, one a DNF",
    (name) => {
      const { sessions, badRows } = readExport(read(name));
      const solves = sessions.flatMap((session) => session.solves);
      expect([solves.length, solves.filter(({ isDnf }) => isDnf).length, badRows]).toEqual([
        3,
        1,
        [],
      ]);
    },
  );
});
