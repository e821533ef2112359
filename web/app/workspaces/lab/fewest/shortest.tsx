import type { Cube } from "../../../../engine/toolkit.ts";
import { TablePicker } from "../../../subjects/proofs/table-picker.tsx";
import { AnswerList } from "../../../ui/answer-list.tsx";
import { Button, CopyButton } from "../../../ui/controls.tsx";
import { Card } from "../../../ui/layout.tsx";
import { useStore, useText } from "../../../ui/use-site.ts";
import { useWork } from "../../../ui/use-work.ts";
import { WorkStatus } from "../../../ui/work-status.tsx";
import { createShortest } from "./shortest-store.ts";

interface Props {
  scrambled: Cube;
  /** The solution that is being played, if any. */
  chosen: string | undefined;
  onChoose: (alg: string) => void;
}

/** Every shortest solution, proven. */
export function Shortest({ scrambled, chosen, onChoose }: Props) {
  const t = useText();
  const { foundFor, findAll } = useStore(createShortest);
  const work = useWork(scrambled.toString("colors"));
  const { algs = [], length = 0, proven = "nothing" } = foundFor(scrambled) ?? {};
  const count = algs.length;
  const label = proven === "nothing" && t("proof.bestSoFar");
  return (
    <Card title={t("proof.shortest")}>
      {proven !== "all" && (
        <>
          <div class="row">
            <Button
              disabled={work.isBusy}
              onClick={() => work.run((options) => findAll(scrambled, options))}
            >
              {t("proof.findAll")}
            </Button>
          </div>
          <TablePicker isBusy={work.isBusy} listsAll />
        </>
      )}
      <WorkStatus work={work} showsOwnBest />
      <p class="report" role="status">
        {proven !== "nothing" &&
          t(proven === "all" ? "proof.all" : "proof.some", { count, length })}
      </p>
      <AnswerList
        label={t("proof.shortest")}
        answers={algs.map((alg) => ({ alg, length, label }))}
        isChosen={({ alg }) => alg === chosen}
        onChoose={({ alg }) => onChoose(alg)}
      />
      {count > 0 && (
        <div class="row">
          <CopyButton what={count > 1 ? "answers" : "moves"} text={() => algs.join("\n")} />
        </div>
      )}
    </Card>
  );
}
