import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Progress, QuarterturnError, type WorkOptions } from "../../engine/index.ts";
import { messageOf } from "./words.ts";

export interface Work {
  isBusy: boolean;
  /** The latest report of each kind. */
  progress: { [Type in Progress["type"]]?: Extract<Progress, { type: Type }> };
  problem: string | undefined;
  /** Starts work in place of any under way. It gives undefined if that fails or is canceled. */
  run: <T>(task: (options: WorkOptions) => Promise<T>) => Promise<T | undefined>;
  cancel: () => void;
}

/** A component's work in the solver. It is canceled when the component goes or `subject` changes. */
export function useWork(subject?: unknown): Work {
  const idle = { isBusy: false, progress: {}, problem: undefined };
  const [state, setState] = useState<Pick<Work, "isBusy" | "progress" | "problem">>(idle);
  const current = useRef<AbortController | undefined>(undefined);
  const cancel = () => {
    current.current?.abort();
    current.current = undefined;
    setState(idle);
  };
  useLayoutEffect(() => cancel, [subject]);

  const run: Work["run"] = async (task) => {
    current.current?.abort();
    const controller = (current.current = new AbortController());
    setState({ ...idle, isBusy: true });
    const onProgress = (report: Progress) => {
      setState((now) => ({
        ...now,
        progress: {
          ...now.progress,
          ...(report.type !== "tables" && { tables: undefined }),
          [report.type]: report,
        },
      }));
    };
    let problem: string | undefined;
    try {
      return await task({ signal: controller.signal, onProgress });
    } catch (error) {
      if (!(error instanceof QuarterturnError && error.code === "aborted"))
        problem = messageOf(error);
      return undefined;
    } finally {
      if (current.current === controller) setState({ ...idle, problem });
    }
  };
  return { ...state, run, cancel };
}
