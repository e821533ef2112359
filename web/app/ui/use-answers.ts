import { useLayoutEffect, useState } from "preact/hooks";
import type { WorkOptions } from "../../engine/toolkit.ts";
import { useWork, type Work } from "./use-work.ts";

export interface Answers<Answer> {
  work: Work;
  /** Those that have arrived so far. */
  answers: readonly Answer[];
  /** Whether the search has run to its end. */
  isComplete: boolean;
  /** Starts a search in place of any under way. */
  ask: (search: (options: WorkOptions) => AsyncIterable<Answer>) => void;
}

interface Found<Answer> {
  question: string;
  answers: readonly Answer[];
  isComplete: boolean;
}

/** The answers to a question, as they arrive. A new question cancels the search and drops them. */
export function useAnswers<Answer>(question: string): Answers<Answer> {
  const work = useWork(question);
  const [found, setFound] = useState<Found<Answer>>();
  useLayoutEffect(() => setFound(undefined), [question]);

  const ask: Answers<Answer>["ask"] = (search) =>
    void work.run(async (options) => {
      let answers: Answer[] = [];
      const show = (isComplete: boolean) => {
        if (!options.signal?.aborted) setFound({ question, answers, isComplete });
      };
      show(false);
      for await (const answer of search(options)) {
        answers = [...answers, answer];
        show(false);
      }
      show(true);
    });

  const { answers = [], isComplete = false } = found?.question === question ? found : {};
  return { work, answers, isComplete, ask };
}
