// The dates in a table, as a timer wrote them or as a spreadsheet has saved them since.

const clock = String.raw`(?:[T ,]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*([AP]M)?)?`;
const yearFirst = new RegExp(String.raw`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)${clock}$`, "i");
const yearLast = new RegExp(String.raw`^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)${clock}$`, "i");
const withZone = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;

function localTime(year: number, month: number, day: number, time: (string | undefined)[]): number {
  const [hour = "0", minute = "0", second = "0", fraction = "0", half] = time;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const date = new Date(
    year,
    month - 1,
    day,
    hours,
    Number(minute),
    Number(second),
    1000 * Number(`0.${fraction}`),
  );
  return date.getMonth() === month - 1 && date.getDate() === day ? date.getTime() : NaN;
}

/** From seconds or milliseconds since 1970. No timer ran before 1973, when the two would meet. */
export const fromEpoch = (count: number) => (count < 1e11 ? count * 1000 : count);

/** A spreadsheet counts local days from the end of 1899. */
const fromSerial = (days: number) =>
  new Date(1899, 11, 30, 0, 0, Math.round(days * 86_400)).getTime();

/**
 * Reads one date of a column as milliseconds since 1970: 0 for none, and NaN for a bad one. Whether
 * 03/04 is in March is told by the others, and "unclear" if none of them can.
 */
export function dateReader(column: readonly string[]): (text: string) => number | "unclear" {
  const parts = column.flatMap((text) => {
    const [, first, , second] = yearLast.exec(text) ?? [];
    return first ? [[Number(first), Number(second)] as const] : [];
  });
  const hasDayFirst = parts.some(([first]) => first > 12);
  const hasMonthFirst = parts.some(([, second]) => second > 12);

  return (text) => {
    if (text === "") return 0;
    if (/^(\d{9,10}|\d{12,13})(\.0*)?$/.test(text)) return fromEpoch(Number(text));
    if (/^[3-6]\d{4}[.,]\d+$/.test(text)) return fromSerial(Number(text.replace(",", ".")));
    if (/\b[a-z]{3,}\b/i.test(text) && /\b\d{4}\b/.test(text)) return Date.parse(text);
    if (withZone.test(text)) return Date.parse(text.replace(" ", "T"));
    const [, year, month, day, ...time] = yearFirst.exec(text) ?? [];
    if (year) return localTime(Number(year), Number(month), Number(day), time);

    const [, first, sign, second, lastYear, ...lastTime] = yearLast.exec(text) ?? [];
    if (!lastYear) return NaN;
    const [a, b] = [Number(first), Number(second)];
    const isPlain = sign === "." || a === b || a > 12 || b > 12;
    if (!isPlain && hasDayFirst === hasMonthFirst) return "unclear";
    const isDayFirst = isPlain ? sign === "." || a > 12 : hasDayFirst;
    const fullYear = Number(lastYear) + (lastYear.length === 2 ? 2000 : 0);
    return isDayFirst ? localTime(fullYear, b, a, lastTime) : localTime(fullYear, a, b, lastTime);
  };
}

/** "2024-04-15 20:33:49", in local time. */
export function dateText(at: number): string {
  if (at === 0) return "";
  const local = at - 60_000 * new Date(at).getTimezoneOffset();
  return new Date(local).toISOString().slice(0, 19).replace("T", " ");
}
