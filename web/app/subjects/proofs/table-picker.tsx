import { useEffect } from "preact/hooks";
import { usualThreads } from "../../../engine/toolkit.ts";
import { duration } from "../../locales/duration.ts";
import { wouldReloadGiveCores } from "../../state/cores.ts";
import { Select } from "../../ui/controls.tsx";
import { useStore, useText } from "../../ui/use-site.ts";
import { createTableChoice } from "./table-choice.ts";

/** Listing all solutions goes through the last length too, which a proof is mostly spared. */
const costOfListing = 11;

/** The table for proofs, and what to expect of it. A proof that ends may have stored one. */
export function TablePicker({ isBusy, listsAll }: { isBusy: boolean; listsAll?: boolean }) {
  const t = useText();
  const { offered, picked, chosen, isStored, refresh } = useStore(createTableChoice);
  useEffect(() => void refresh(), [isBusy]);
  if (isBusy) return null;

  const size = chosen.value;
  const threads = crossOriginIsolated ? usualThreads() : 1;
  const onAllThreads = (seconds: number) => duration(seconds / threads);
  return (
    <>
      {offered.length > 1 && (
        <Select
          label={t("proof.table")}
          value={size.megabytes}
          options={offered.map((each) => [
            each.megabytes,
            t(isStored(each) ? "proof.storedSize" : "proof.size", { megabytes: each.megabytes }),
          ])}
          onChange={(megabytes) => {
            picked.value = offered.find((each) => each.megabytes === megabytes);
          }}
        />
      )}
      <p class="hint">
        {listsAll
          ? t("proof.takesAll", { time: onAllThreads(costOfListing * size.proving), threads })
          : t("proof.takes", { time: onAllThreads(size.proving), threads })}{" "}
        {!isStored(size) &&
          t("proof.builds", { time: onAllThreads(size.building), megabytes: size.megabytes })}{" "}
        {wouldReloadGiveCores() && t("proof.reload", { threads: usualThreads() })}
      </p>
    </>
  );
}
