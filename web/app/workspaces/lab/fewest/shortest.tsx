import type { Cube, SearchAnswer, WorkOptions } from "../../../../engine/toolkit.ts";
import { createTableChoice } from "../../../subjects/proofs/table-choice.ts";
import { TablePicker } from "../../../subjects/proofs/table-picker.tsx";
import { AnswerList } from "../../../ui/answer-list.tsx";
import { Button, CopyButton } from "../../../ui/controls.tsx";
import { Card } from "../../../ui/layout.tsx";
import { useAnswers } from "../../../ui/use-answers.ts";
import { useSite, useStore } from "../../../ui/use-site.ts";
import { WorkStatus } from "../../../ui/work-status.tsx";
import { mostAnswers } from "../search/results.tsx";

interface Props {
  scrambled: Cube;
  /** The solution that is being played, if any. */
  chosen: string | undefined;
  onChoose: (alg: string) => void;
}

/** Mostly enough for two-phase to come within a move, which is something to look at meanwhile. */
const firstLookMs = 500;

/** Every shortest solution, proven. */
export function Shortest({ scrambled, chosen, onChoose }: Props) {
  const { t, qt } = useSite();
  const { getReady } = useStore(createTableChoice);
  const { work, answers, isComplete, ask } = useAnswers<SearchAnswer>(scrambled.toString("colors"));
  async function* findAll(options: WorkOptions) {
    await qt.solve(scrambled, { ...options, improveMs: firstLookMs });
    await getReady(options);
    yield* qt.search(scrambled, { ...options, limit: mostAnswers });
  }

  const count = answers.length;
  const length = answers[0]?.length ?? 0;
  const isAll = isComplete && count < mostAnswers;
  const { solution } = work.progress;
  const listed = count === 0 && solution ? [{ ...solution, label: t("proof.bestSoFar") }] : answers;
  return (
    <Card title={t("proof.shortest")}>
      {!isComplete && (
        <div class="row">
          <Button disabled={work.isBusy} onClick={() => ask(findAll)}>
            {t("proof.findAll")}
          </Button>
        </div>
      )}
      {!isComplete && <TablePicker isBusy={work.isBusy} listsAll />}
      <WorkStatus work={work} isAnswered={count > 0} />
      <div class="toolbar">
        <p role="status">{count > 0 && t(isAll ? "proof.all" : "proof.some", { count, length })}</p>
        {count > 0 && (
          <CopyButton
            what={count > 1 ? "answers" : "moves"}
            text={() => answers.map(({ alg }) => alg).join("\n")}
          />
        )}
      </div>
      <AnswerList
        label={t("proof.shortest")}
        answers={listed}
        isChosen={({ alg }) => alg === chosen}
        onChoose={({ alg }) => onChoose(alg)}
      />
    </Card>
  );
}
