import type { ComponentChildren } from "preact";
import { useText } from "./use-site.ts";

export interface ListedAnswer {
  alg: string;
  length: number;
  /** What it makes, where a list holds answers to several questions. */
  label?: ComponentChildren;
}

interface Props<Answer> {
  label: string;
  answers: readonly Answer[];
  isChosen?: (answer: Answer) => boolean;
  onChoose: (answer: Answer) => void;
}

/** Sequences, each a button. The second click of a double click may have been meant for another. */
export function AnswerList<Answer extends ListedAnswer>({
  label,
  answers,
  isChosen,
  onChoose,
}: Props<Answer>) {
  const t = useText();
  if (answers.length === 0) return null;
  return (
    <ol class="answers" aria-label={label}>
      {answers.map((answer) => (
        <li>
          <button
            type="button"
            aria-current={isChosen?.(answer) ? true : undefined}
            onClick={({ detail: clicksInARow }) => clicksInARow !== 2 && onChoose(answer)}
          >
            {answer.label && <span class="about">{answer.label}</span>}
            <code>{answer.alg || t("answers.done")}</code>
            <span class="hint">{t("common.moves", { count: answer.length })}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** On a phone the cube scrolls away, and what is played should be seen. */
export function showCube(): void {
  const stage = document.querySelector(".stage");
  if (stage && stage.getBoundingClientRect().top < -40) stage.scrollIntoView({ block: "start" });
}
