// For each teaching method, the lesson that the shared cube is part of, and how far it has got.

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { attempt, type Cube, QuarterturnError, type WorkOptions } from "../../engine/toolkit.ts";
import type { Site } from "../site.ts";
import { showOnPath } from "../state/following.ts";
import {
  findPlace,
  type Lesson,
  lessonFor,
  type LessonPlace,
  type LessonStep,
  movesMadeAt,
} from "./lesson.ts";

export type TeachingMethod = "beginner" | "commutator";

const Bookmark = v.object({
  /** The cube that the lesson starts from. */
  state: v.string(),
  step: v.number(),
  made: v.number(),
  /** The shared cube at the time. Once that is another, the place follows from it instead. */
  leftAt: v.string(),
});
type Bookmark = v.InferOutput<typeof Bookmark>;

/** In version 1 the shared cube stayed at the lesson's start. */
function fromVersion1(data: unknown): Record<string, Bookmark> {
  const old = v.parse(v.record(v.string(), v.pick(Bookmark, ["state", "step"])), data);
  return Object.fromEntries(
    Object.entries(old).map(([method, mark]) => [method, { ...mark, made: 0, leftAt: mark.state }]),
  );
}

const format = {
  name: "lessons",
  schema: v.record(v.string(), Bookmark),
  migrations: [fromVersion1],
};

const colorsOf = (cube: Cube) => cube.toString("colors");

export function createLessons(site: Site) {
  const { qt, storage, session } = site;
  const bookmarks = storage.perTab(format, {});
  const loaded = signal<Partial<Record<TeachingMethod, Lesson>>>({});

  /** Whether the shared cube is as the lesson left it. */
  const isBookmarked = (method: TeachingMethod) =>
    bookmarks.value[method]?.leftAt === colorsOf(session.shown.value);

  function placeIn(method: TeachingMethod, lesson: Lesson): LessonPlace | undefined {
    const mark = bookmarks.value[method];
    if (mark?.state !== colorsOf(lesson.start) || !isBookmarked(method))
      return findPlace(lesson, session.shown.value);
    return { step: Math.max(0, Math.min(mark.step, lesson.steps.length)), made: mark.made };
  }

  /** The lesson that the shared cube is on the way of, if that is loaded. */
  function current(method: TeachingMethod): { lesson: Lesson; place: LessonPlace } | undefined {
    const lesson = loaded.value[method];
    const place = lesson && placeIn(method, lesson);
    return place && { lesson, place };
  }

  /** The step that has the shared cube's next move, if the loaded lesson has one. */
  function nextMove(method: TeachingMethod): { step: LessonStep; made: number } | undefined {
    const lesson = loaded.value[method];
    const place = lesson && findPlace(lesson, session.shown.value);
    const step = place && lesson.steps[place.step];
    return step && { step, made: place.made };
  }

  function mark(method: TeachingMethod, lesson: Lesson, place: LessonPlace): void {
    const bookmark = {
      state: colorsOf(lesson.start),
      ...place,
      leftAt: colorsOf(session.shown.peek()),
    };
    bookmarks.update((now) => ({ ...now, [method]: bookmark }));
  }

  /**
   * Goes on with the last lesson if the shared cube is on its way. In the middle of a sequence, a
   * fresh one would start by mending what the sequence has opened.
   */
  async function load(method: TeachingMethod, options: WorkOptions): Promise<void> {
    const cube = session.shown.peek();
    const state = bookmarks.value[method]?.state ?? "";
    const start = attempt(() => qt.parseCube(state, { format: "colors" }));
    const isTeachable = !(start instanceof QuarterturnError) && qt.check(start).solvable;
    const last = isTeachable ? await lessonFor(qt, start, { ...options, method }) : undefined;
    if (last && placeIn(method, last)) {
      loaded.value = { ...loaded.peek(), [method]: last };
      return;
    }
    const lesson = await lessonFor(qt, cube, { ...options, method });
    if (!session.shown.peek().equals(cube)) return;
    batch(() => {
      loaded.value = { ...loaded.peek(), [method]: lesson };
      mark(method, lesson, { step: 0, made: 0 });
    });
  }

  /** Takes the shared cube to a place of the current lesson: by default, the one that is shown. */
  function goTo(method: TeachingMethod, wanted?: LessonPlace): void {
    const now = current(method);
    if (!now) return;
    const { lesson, place } = now;
    batch(() => {
      showOnPath(site, lesson.path, movesMadeAt(lesson, wanted ?? place));
      mark(method, lesson, wanted ?? place);
    });
  }

  /** Whether there is anything to walk through: a 3×3×3 to solve, or the end of its lesson. */
  function hasLesson(method: TeachingMethod): boolean {
    const cube = session.shown.value;
    return cube.size === 3 && (!cube.isSolved() || isBookmarked(method));
  }

  return { current, nextMove, hasLesson, load, goTo };
}
