import { signal } from "@preact/signals";
import type { Text } from "../locales/text.ts";

export interface Notice {
  text: string;
  /** It stays until it is dismissed. */
  isLasting?: boolean;
  action?: { label: string; run: () => void } | undefined;
}

const shownForMs = 6000;
const mostPassing = 3;

export type Notices = ReturnType<typeof createNotices>;

export function createNotices(t: Text) {
  const shown = signal<readonly Notice[]>([]);

  function dismiss(notice: Notice): void {
    shown.value = shown.peek().filter((each) => each !== notice);
  }

  /** A passing notice takes the place of those before, unless they still have something to offer. */
  function notify(notice: Notice): void {
    const others = shown.peek().filter(({ text }) => text !== notice.text);
    const offers = others.filter(({ action, isLasting }) => action && !isLasting);
    const lasting = others.filter(({ isLasting }) => isLasting);
    shown.value = [...lasting, ...offers.slice(1 - mostPassing), notice];
    if (!notice.isLasting) setTimeout(dismiss, shownForMs, notice);
  }

  /** Tells of a change, and offers to take back that very change. */
  function offerUndo(text: string, undo: () => void): void {
    notify({ text, action: { label: t("common.undo"), run: undo } });
  }

  return { shown, notify, offerUndo, dismiss };
}
