import { QuarterturnError } from "../errors.ts";
import type {
  CoreTexts,
  Reply,
  Request,
  SentError,
  StartTasks,
  Steps,
  TaskName,
  Tasks,
  TaskTable,
} from "./protocol.ts";

/** Messages, "cancel" among them, are only heard between slices. On a page, so are frames. */
const sliceMs = 8;

/** Not setTimeout, which browsers slow to 4 ms, and to a second in a background tab. */
function afterOtherEvents(callback: () => void): void {
  if (typeof setImmediate === "function") {
    setImmediate(callback);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
}

function sendable(error: unknown): SentError {
  if (!(error instanceof QuarterturnError)) {
    return { code: "crashed", message: `The solver failed: ${String(error)}`, details: {} };
  }
  const { code, message, start, end, problems, picture } = error;
  return { code, message, details: { start, end, problems, picture } };
}

function begin<Name extends TaskName>(
  tasks: Partial<TaskTable>,
  task: Name,
  input: Tasks[Name]["input"],
) {
  const start: TaskTable[Name] | undefined = tasks[task];
  if (!start) throw new Error(`It has no task "${task}".`);
  return start(input);
}

type Run = Extract<Request, { type: "run" }> & { steps?: Steps<Tasks[TaskName]["output"]> };

/** Answers requests, in a worker or, where none can start, on the page. Tasks take turns. */
export class SolverService {
  readonly #reply: (reply: Reply) => void;
  readonly #startTasks: StartTasks;
  readonly #runs = new Map<number, Run>();
  readonly #sleeping = new Map<number, Run>();
  #tasks: Partial<TaskTable> | undefined;
  #texts: CoreTexts = {};
  #isScheduled = false;

  constructor(startTasks: StartTasks, reply: (reply: Reply) => void) {
    this.#startTasks = startTasks;
    this.#reply = reply;
  }

  receive(request: Request): void {
    if (request.type === "start") {
      this.#reply({ type: "alive" });
      this.#startTasks(request.wasm, request.cacheDir, (id) => this.#texts[id]).then(
        (tasks) => {
          this.#tasks = tasks;
          this.#work();
        },
        (error: unknown) => {
          this.#break(error);
        },
      );
    } else if (request.type === "language") {
      this.#texts = request.texts;
    } else if (request.type === "cancel") {
      for (const runs of [this.#runs, this.#sleeping]) {
        runs.get(request.id)?.steps?.return("");
        runs.delete(request.id);
      }
    } else {
      this.#enqueue(request);
    }
  }

  close(): void {
    this.#runs.clear();
    this.#sleeping.clear();
    this.#tasks = undefined;
  }

  #enqueue(run: Run): void {
    this.#runs.set(run.id, run);
    if (!this.#isScheduled) this.#work();
  }

  #break(error: unknown): void {
    this.close();
    this.#reply({ type: "broken", error: sendable(error) });
  }

  #work(): void {
    const end = performance.now() + sliceMs;
    for (const run of this.#runs.values()) {
      if (!this.#tasks) return;
      // To the back of the queue; the loop comes round to it again.
      this.#runs.delete(run.id);
      if (this.#advance(this.#tasks, run, end)) this.#runs.set(run.id, run);
      if (performance.now() >= end) break;
    }
    this.#isScheduled = this.#runs.size > 0;
    if (this.#isScheduled) {
      afterOtherEvents(() => {
        this.#work();
      });
    }
  }

  /** Works on one task until `end`, and says whether it has more to do right now. */
  #advance(tasks: Partial<TaskTable>, run: Run, end: number): boolean {
    const { id } = run;
    try {
      run.steps ??= begin(tasks, run.task, run.input);
      do {
        const step = run.steps.next();
        if (step.done) {
          this.#reply({ type: "done", id, output: step.value });
          return false;
        }
        if (step.value instanceof Promise) {
          this.#sleeping.set(id, run);
          void step.value.then(() => {
            if (this.#sleeping.delete(id)) this.#enqueue(run);
          });
          return false;
        }
        if (step.value && run.reports) this.#reply({ type: "progress", id, progress: step.value });
      } while (performance.now() < end);
      return true;
    } catch (error) {
      // After a crash nothing in the module can be trusted, so the client starts another.
      if (error instanceof QuarterturnError && error.code !== "crashed")
        this.#reply({ type: "failed", id, error: sendable(error) });
      else this.#break(error);
      return false;
    }
  }
}
