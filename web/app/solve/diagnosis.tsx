import type { Verdict } from "../../engine/toolkit.ts";
import { createDraft } from "../state/draft.ts";
import { Button } from "../ui/controls.tsx";
import { Card } from "../ui/layout.tsx";
import { useStore, useText } from "../ui/use-site.ts";

const mayBeReal = ["twisted-corner", "flipped-edge", "swapped-pieces"];

/** The stickers worth a look. Where no piece can be blamed, that is none unless few are out of place. */
export function suspectsOf({ problems }: Verdict): number[] {
  return problems.flatMap(({ code, stickers }) =>
    mayBeReal.includes(code) && stickers.length > 6 ? [] : stickers,
  );
}

export function Diagnosis({ verdict: { problems, repairs } }: { verdict: Verdict }) {
  const t = useText();
  const { edit } = useStore(createDraft);
  const isBlameless = problems.every(({ code }) => mayBeReal.includes(code));
  return (
    <Card title={t("entry.impossible")}>
      {problems.slice(0, isBlameless ? 3 : 2).map(({ message }) => (
        <p class="problem">{message}</p>
      ))}
      {repairs.length === 0 && <p>{t("entry.noRepairs")}</p>}
      {repairs.length > 0 && <h3>{isBlameless ? t("entry.orSlips") : t("entry.repairs")}</h3>}
      <div class="repairs">
        {repairs.slice(0, 4).map(({ message, state }, i) => (
          <Button
            kind={i === 0 && !isBlameless ? "primary" : undefined}
            onClick={() => edit({ stickers: state, doubtful: [] })}
          >
            {message}
          </Button>
        ))}
      </div>
    </Card>
  );
}
