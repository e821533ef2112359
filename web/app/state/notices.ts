import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** It stays until it is dismissed. */
  isLasting?: boolean;
  action?: { label: string; run: () => void };
}

const shownForMs = 6000;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

/** A passing notice takes the place of the one before. */
export function notify(notice: Notice): void {
  notices.value = [
    ...notices.peek().filter(({ isLasting, text }) => isLasting && text !== notice.text),
    notice,
  ];
  if (!notice.isLasting) setTimeout(dismiss, shownForMs, notice);
}
