import { Button } from "../../ui/controls.tsx";
import { CubeView } from "../../ui/cube-view.tsx";
import { Problem } from "../../ui/layout.tsx";
import { useSite, useStore, useText } from "../../ui/use-site.ts";
import { type ArrangedCube, createReading } from "./reading.ts";
import { numberOf } from "./strip.tsx";

export function ReadButton() {
  const t = useText();
  const { outcome, read } = useStore(createReading);
  const isBusy = outcome.value?.stage === "busy";
  return (
    <Button kind="primary" disabled={isBusy} onClick={read}>
      {t(isBusy ? "scan.reading" : "scan.read")}
    </Button>
  );
}

/** Why the pictures were not read. */
export function ReadingProblem() {
  const t = useText();
  const reading = useStore(createReading);
  const outcome = reading.outcome.value;
  if (outcome?.stage !== "repeated")
    return <Problem text={outcome?.stage === "failed" ? outcome.text : undefined} />;
  const [first = 0, second = 0] = outcome.faces.map(numberOf).sort();
  return (
    <>
      <Problem text={t("scan.repeated", { first, second })} />
      <Button kind="small" onClick={() => reading.takeOrAsk(outcome.cubes)}>
        {t("scan.notRepeated")}
      </Button>
    </>
  );
}

/** Asks which of several cubes is the real one. */
export function WhichCube({ cubes }: { cubes: readonly ArrangedCube[] }) {
  const { t, qt } = useSite();
  const { take, dismiss } = useStore(createReading);
  const states = cubes.map(({ colors }) => colors.letters);
  return (
    <>
      <p class="instruction" role="status">
        {t("scan.whichCube")}
      </p>
      <p>{t("scan.severalFit")}</p>
      <div class="rivals">
        {cubes.map((cube, i) => (
          <div class="stack">
            <CubeView
              look="net"
              view="net"
              shows={{ cube: qt.parseCube(states[i] ?? "", { format: "colors" }) }}
            />
            <Button onClick={() => take(cube)}>{t("scan.thisCube", { number: i + 1 })}</Button>
          </div>
        ))}
      </div>
      <p class="hint">{t("scan.noneFits")}</p>
      <Button kind="small" onClick={dismiss}>
        {t("scan.backToPictures")}
      </Button>
    </>
  );
}
