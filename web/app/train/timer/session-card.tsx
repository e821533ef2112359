// Naming, starting and deleting sessions, and moving times in and out.

import { useState } from "preact/hooks";
import type { Text } from "../../locales/text.ts";
import { Button } from "../../ui/controls.tsx";
import { download, DropZone, FileButton, readText } from "../../ui/files.tsx";
import { Card } from "../../ui/layout.tsx";
import { useSite, useStore } from "../../ui/use-site.ts";
import { writeCsTimer } from "../exchange/cstimer.ts";
import type { BadRow } from "../exchange/imported.ts";
import { importSolves, readExport } from "../exchange/importing.ts";
import { writeTable } from "../exchange/table.ts";
import { createSessions, longestSessionName } from "../../times/sessions.ts";
import { createSolveBook } from "../../times/solve-book.ts";

const mostMegabytes = 100;
const mostBadRowsShown = 50;

function describe(t: Text, { place, cause, value }: BadRow): string {
  const why = t(`exchange.cause.${cause}`, { value: value.slice(0, 40) });
  if ("line" in place) return t("exchange.atLine", { ...place, why });
  return t(place.session ? "exchange.atSolveOf" : "exchange.atSolve", { ...place, why });
}

interface Outcome {
  summary: string;
  problems: string[];
}

function Exchange() {
  const site = useSite();
  const { t } = site;
  const [sessions, book] = [useStore(createSessions), useStore(createSolveBook)];
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  async function outcomeOf(name: string, text: string): Promise<Outcome> {
    const imported = readExport(text);
    if (typeof imported === "string")
      return { summary: "", problems: [t(`exchange.refused.${imported}`, { name })] };
    const { added, known, unstored, badRows } = await importSolves(site, imported, name);
    const problems = badRows.slice(0, mostBadRowsShown).map((row) => describe(t, row));
    if (badRows.length > mostBadRowsShown)
      problems.push(t("exchange.moreBad", { count: badRows.length - mostBadRowsShown }));
    if (unstored > 0) problems.unshift(t("exchange.unstored", { count: unstored }));
    return {
      summary: [
        t("exchange.done", { name, added }),
        ...(known > 0 ? [t("exchange.known", { count: known })] : []),
      ].join(" "),
      problems,
    };
  }

  async function importFiles(files: File[]): Promise<void> {
    setOutcomes([{ summary: t("exchange.reading"), problems: [] }]);
    const all: Outcome[] = [];
    for (const file of files) {
      const texts: string[] = [];
      await readText(site, file, (text) => texts.push(text), mostMegabytes);
      // One import at a time, in any tab, or two of one file would each find its solves new.
      for (const text of texts) all.push(await oneAtATime(() => outcomeOf(file.name, text)));
    }
    setOutcomes(all);
  }

  async function exportAll(): Promise<void> {
    const all = sessions.all.peek().map(async (each) => ({
      ...each,
      name: sessions.nameOf(each),
      solves: await book.allOf(each.id),
    }));
    download(
      "quarterturn-times.txt",
      new Blob([writeCsTimer(await Promise.all(all))], { type: "text/plain" }),
    );
  }

  async function exportSession(): Promise<void> {
    const session = sessions.current.peek();
    download(
      `${sessions.nameOf(session)}.csv`,
      new Blob([writeTable(await book.allOf(session.id))], { type: "text/csv" }),
    );
  }

  return (
    <DropZone onFiles={importFiles}>
      <div class="stack">
        <p class="hint">{t("exchange.hint")}</p>
        <div class="row">
          <FileButton multiple onFiles={importFiles}>
            {t("exchange.button")}
          </FileButton>
          <Button kind="small" onClick={exportAll}>
            {t("exchange.csTimer")}
          </Button>
          <Button kind="small" onClick={exportSession}>
            {t("exchange.csv")}
          </Button>
        </div>
        <div class="imported" role="status">
          {outcomes.map(({ summary, problems }) => (
            <>
              {summary && <p>{summary}</p>}
              {problems.map((problem) => (
                <p class="problem">{problem}</p>
              ))}
            </>
          ))}
        </div>
      </div>
    </DropZone>
  );
}

/** A page without HTTPS has no locks. */
const oneAtATime = <T,>(work: () => Promise<T>): Promise<T> =>
  "locks" in navigator ? navigator.locks.request("quarterturn.import", work) : work();

export function SessionCards() {
  const { t } = useSite();
  const sessions = useStore(createSessions);
  const session = sessions.current.value;
  function startNew(): void {
    const name = t("sessions.newName", { number: sessions.all.peek().length + 1 });
    sessions.choose(sessions.create(name, session.puzzle).id);
    scrollTo(0, 0);
  }
  return (
    <>
      <Card title={t("sessions.title")}>
        <label class="field grows">
          {t("sessions.name")}
          <input
            type="text"
            maxLength={longestSessionName}
            placeholder={sessions.nameOf({ ...session, name: "" })}
            value={session.name}
            onInput={({ currentTarget }) =>
              sessions.keep({ ...session, name: currentTarget.value })
            }
          />
        </label>
        <div class="row">
          <Button kind="small" onClick={startNew}>
            {t("sessions.new")}
          </Button>
          <Button kind="small" onClick={() => sessions.remove(session)}>
            {t("sessions.delete")}
          </Button>
        </div>
      </Card>
      <Card title={t("exchange.title")}>
        <Exchange />
      </Card>
    </>
  );
}
