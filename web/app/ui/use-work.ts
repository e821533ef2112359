import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Message,
  type Progress,
  QuarterturnError,
  type WorkOptions,
} from "../../engine/toolkit.ts";
import { messageOf, paragraph, say } from "../locales/say.ts";

/** A search may know a bound this high at once, which is no news. */
export const lowestTellingBound = 12;

export interface Work {
  isBusy: boolean;
  /** The latest report of each kind. */
  progress: { [Type in Progress["type"]]?: Extract<Progress, { type: Type }> };
  problem: Message | undefined;
  /** How the last work ended, where its result does not show that. */
  report: Message | undefined;
  /**
   * Starts work in place of any under way. It gives undefined if that fails or is canceled.
   * `reportOf` puts the result into words.
   */
  run: <T>(
    task: (options: WorkOptions) => Promise<T>,
    reportOf?: (result: T) => Message | undefined,
  ) => Promise<T | undefined>;
  cancel: () => void;
}

type State = Pick<Work, "isBusy" | "progress" | "problem" | "report">;
const idle: State = { isBusy: false, progress: {}, problem: undefined, report: undefined };

/** Some news ends what earlier news told of. */
function updated(progress: Work["progress"], news: Progress): Work["progress"] {
  const isSearching = !["tables", "table", "estimate"].includes(news.type);
  const isNewStage =
    news.type === "bound" ||
    news.type === "depth" ||
    (news.type === "tables" ? !progress.tables : isSearching && progress.tables);
  return {
    ...progress,
    ...(isSearching && { tables: undefined }),
    ...(isNewStage && { estimate: undefined }),
    [news.type]: news,
  };
}

function cutShortReport({ bound }: Work["progress"], cause: Message): Message {
  if (!bound || bound.lowerBound <= lowestTellingBound) return cause;
  return paragraph(cause, say("search.provenSoFar", { count: bound.lowerBound }));
}

function problemOf(error: unknown): Message | undefined {
  const code = error instanceof QuarterturnError ? error.code : undefined;
  if (code === "aborted") return undefined;
  return code === "load-failed" ? say("search.notLoaded") : messageOf(error);
}

/** A component's work in the solver. It is canceled when the component goes or `subject` changes. */
export function useWork(subject?: unknown): Work {
  const [state, setState] = useState(idle);
  const current = useRef<AbortController | undefined>(undefined);
  /** Work whose end is put into words is also reported when it never gets there. */
  const isLong = useRef(false);
  const stop = (reportOf: (now: State) => Message | undefined) => {
    current.current?.abort();
    current.current = undefined;
    setState((now) => ({ ...idle, report: reportOf(now) }));
  };
  const cancel = () => stop((now) => cutShortReport(now.progress, say("search.canceled")));
  const abandon = () =>
    stop((now) =>
      now.isBusy && isLong.current
        ? cutShortReport(now.progress, say("search.abandoned"))
        : undefined,
    );
  useLayoutEffect(() => abandon, [subject]);

  const run: Work["run"] = async (task, reportOf) => {
    current.current?.abort();
    const controller = (current.current = new AbortController());
    isLong.current = reportOf !== undefined;
    setState({ ...idle, isBusy: true });
    const onProgress = (news: Progress) => {
      setState((now) => ({ ...now, progress: updated(now.progress, news) }));
    };
    const end = (ending: Partial<State>) => {
      if (current.current === controller) setState({ ...idle, ...ending });
    };
    try {
      const result = await task({ signal: controller.signal, onProgress });
      end({ report: reportOf?.(result) });
      return result;
    } catch (error) {
      end({ problem: problemOf(error) });
      return undefined;
    }
  };
  return { ...state, run, cancel };
}
