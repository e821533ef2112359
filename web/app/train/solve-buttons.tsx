import { Button } from "../ui/controls.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { createSolveBook } from "../times/solve-book.ts";
import { plusTwo, type Solve, timingText } from "../times/solve.ts";

interface Props {
  session: string;
  solve: Solve;
  onDeleted?: () => void;
}

/** Its penalties, each on or off, and deleting it. */
export function SolveButtons({ session, solve, onDeleted }: Props) {
  const { t, notices } = useSite();
  const book = useStore(createSolveBook);
  const change = (changes: Partial<Solve>) => book.save(session, { ...solve, ...changes });
  const hasPlusTwo = solve.penalty > 0 && !solve.isDnf;
  function remove(): void {
    book.remove(session, solve);
    onDeleted?.();
    notices.offerUndo(t("timer.deleted", { time: timingText(solve) }), () =>
      book.save(session, solve),
    );
  }
  // A DNF that was typed or imported may have no time to go back to.
  const hasTime = solve.ms > 0;
  return (
    <>
      {hasTime && (
        <>
          <button
            type="button"
            class="small"
            aria-pressed={hasPlusTwo}
            onClick={() => change({ penalty: hasPlusTwo ? 0 : plusTwo, isDnf: false })}
          >
            {t("timer.plusTwo")}
          </button>
          <button
            type="button"
            class="small"
            aria-pressed={solve.isDnf}
            onClick={() => change({ isDnf: !solve.isDnf })}
          >
            {t("timer.dnf")}
          </button>
        </>
      )}
      <Button kind="small" onClick={remove}>
        {t("timer.delete")}
      </Button>
    </>
  );
}
