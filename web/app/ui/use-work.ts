import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Progress, QuarterturnError, type WorkOptions } from "../../engine/index.ts";
import { messageOf } from "./words.ts";

export interface Work {
  isBusy: boolean;
  /** The latest report of each kind. */
  progress: { [Type in Progress["type"]]?: Extract<Progress, { type: Type }> };
  problem: string | undefined;
  /** How the last work ended, where its result does not show that. */
  report: string | undefined;
  /**
   * Starts work in place of any under way. It gives undefined if that fails or is canceled.
   * `reportOf` puts the result into words.
   */
  run: <T>(
    task: (options: WorkOptions) => Promise<T>,
    reportOf?: (result: T) => string | undefined,
  ) => Promise<T | undefined>;
  cancel: () => void;
}

type State = Pick<Work, "isBusy" | "progress" | "problem" | "report">;
const idle: State = { isBusy: false, progress: {}, problem: undefined, report: undefined };

function cutShortReport({ progress: { bound, solution } }: State, cause: string): string {
  const known = solution && bound && bound.lowerBound > 9;
  return `${cause}${known ? ` No solution has fewer than ${bound.lowerBound} moves; more is not proven.` : ""}`;
}

/** A component's work in the solver. It is canceled when the component goes or `subject` changes. */
export function useWork(subject?: unknown): Work {
  const [state, setState] = useState(idle);
  const current = useRef<AbortController | undefined>(undefined);
  /** Work whose end is put into words is also reported when it never gets there. */
  const isLong = useRef(false);
  const stop = (reportOf: (now: State) => string | undefined) => {
    current.current?.abort();
    current.current = undefined;
    setState((now) => ({ ...idle, report: reportOf(now) }));
  };
  const cancel = () => stop((now) => cutShortReport(now, "Canceled before it was finished."));
  const abandon = () =>
    stop((now) =>
      now.isBusy && isLong.current
        ? cutShortReport(now, "The search was stopped, because the cube changed.")
        : undefined,
    );
  useLayoutEffect(() => abandon, [subject]);

  const run: Work["run"] = async (task, reportOf) => {
    current.current?.abort();
    const controller = (current.current = new AbortController());
    isLong.current = reportOf !== undefined;
    setState({ ...idle, isBusy: true });
    const onProgress = (news: Progress) => {
      setState((now) => ({
        ...now,
        progress: {
          ...now.progress,
          ...(news.type !== "tables" && { tables: undefined }),
          [news.type]: news,
        },
      }));
    };
    const end = (ending: Partial<State>) => {
      if (current.current === controller) setState({ ...idle, ...ending });
    };
    try {
      const result = await task({ signal: controller.signal, onProgress });
      end({ report: reportOf?.(result) });
      return result;
    } catch (error) {
      const isCanceled = error instanceof QuarterturnError && error.code === "aborted";
      end({ problem: isCanceled ? undefined : messageOf(error) });
      return undefined;
    }
  };
  return { ...state, run, cancel };
}
