// One timed solve, and how times are written and read.

export interface Solve {
  /** Unique in its session, which is in the order of these. */
  id: number;
  /** When it began, in milliseconds since 1970; 0 if that is not known. */
  at: number;
  /** As the clock showed it, without the penalty. */
  ms: number;
  /** In milliseconds. */
  penalty: number;
  isDnf: boolean;
  scramble: string;
  note: string;
  /** Those made on the virtual cube, or recorded by another timer. */
  moves?: string;
  /** In a drill. */
  caseId?: string;
  /** csTimer's times for the phases, kept for its sake. */
  splits?: number[];
}

export type Timing = Pick<Solve, "ms" | "penalty" | "isDnf">;

export const plusTwo = 2000;
const longestMs = 100 * 3_600_000;

/** What counts: Infinity for a DNF. */
export const resultOf = ({ ms, penalty, isDnf }: Timing) => (isDnf ? Infinity : ms + penalty);

/** "9.87" or "1:02.34". As in competitions, what is left over is cut off. */
export function clockText(ms: number, digits = 2): string {
  if (ms === Infinity) return "DNF";
  const whole = Math.floor(ms / 1000);
  const [hours, minutes, seconds] = [
    Math.floor(whole / 3600),
    Math.floor(whole / 60) % 60,
    whole % 60,
  ];
  const parts = [hours, minutes, seconds].slice(hours > 0 ? 0 : minutes > 0 ? 1 : 2);
  const fraction = String(Math.floor(ms % 1000))
    .padStart(3, "0")
    .slice(0, digits);
  return `${parts.map((part, i) => String(part).padStart(i > 0 ? 2 : 1, "0")).join(":")}.${fraction}`;
}

/** Averages are rounded instead. */
export const averageText = (ms: number) => clockText(Math.round(ms / 10) * 10);

/** As csTimer writes it: "11.87+" has the penalty in it already. */
export function timingText({ ms, penalty, isDnf }: Timing, digits = 2): string {
  if (isDnf) return ms > 0 ? `DNF(${clockText(ms, digits)})` : "DNF";
  return clockText(ms + penalty, digits) + (penalty > 0 ? "+" : "");
}

function msIn(text: string): number | undefined {
  if (!/^(\d+:){0,2}(\d+([.,]\d*)?|[.,]\d+)$/.test(text)) return undefined;
  const parts = text.replace(",", ".").split(":").map(Number);
  const ms = Math.round(1000 * parts.reduce((sum, part) => sum * 60 + part));
  return parts.slice(1).every((part) => part < 60) && ms <= longestMs ? ms : undefined;
}

/** Reads what `timingText` writes, and "9.87+2", to which the penalty is still to be added. */
export function readTiming(given: string): Timing | undefined {
  const text = given.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  const dnf = /^(?:dnf|--)(?:\((.*?)\+?\))?$/.exec(text);
  if (dnf) {
    const ms = dnf[1] === undefined ? 0 : msIn(dnf[1]);
    return ms === undefined ? undefined : { ms, penalty: 0, isDnf: true };
  }
  const [, number = "", sign] = /^(.*?)s?(\+2?)?$/.exec(text) ?? [];
  const ms = (msIn(number) ?? 0) - (sign === "+" ? plusTwo : 0);
  return ms > 0 ? { ms, penalty: sign ? plusTwo : 0, isDnf: false } : undefined;
}

/** On a keypad, cubers leave out the signs: 987 is 9.87, and 10234 is 1:02.34. */
export const readTyped = (text: string) =>
  readTiming(
    text
      .trim()
      .replace(/^\d{3,6}(?=(\+2?)?$)/, (digits) =>
        digits.replace(
          /^(\d*?)(\d{1,2})(\d\d)$/,
          (_, minutes: string, seconds: string, rest: string) =>
            `${minutes ? `${minutes}:` : ""}${seconds}.${rest}`,
        ),
      ),
  );
