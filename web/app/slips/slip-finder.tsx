import { useMemo } from "preact/hooks";
import { sizeOf } from "../state/painting.ts";
import { Button } from "../ui/controls.tsx";
import { useStore, useText } from "../ui/use-site.ts";
import { AskingPage } from "./asking-page.tsx";
import { FoundPage, type WayOn } from "./found-page.tsx";
import { type Course, createSlipSearch, type Search } from "./slip-search.ts";
import { UnsettledPage } from "./unsettled-page.tsx";

/** For the step page, under its three buttons. */
export function SlipButton({ course }: { course: Course }) {
  const t = useText();
  const { open } = useStore(createSlipSearch);
  return (
    <Button kind="small" onClick={() => open(course)}>
      {t("slips.open")}
    </Button>
  );
}

interface Props {
  course: Course;
  search: Search;
  wayOn: WayOn;
}

/** Asks for faces of the real cube until they tell what happened to it. */
export function SlipFinder({ course, search, wayOn }: Props) {
  const { findingOf } = useStore(createSlipSearch);
  const { shown, asked } = search;
  const size = sizeOf(search.state);
  const finding = useMemo(() => (asked ? undefined : findingOf(course, shown)), [search]);

  if (asked) return <AskingPage key={shown.length} {...{ course, size, shown, asked }} />;
  if (!finding?.settled) return <UnsettledPage size={size} shown={shown} />;
  const { settled, nextSide } = finding;
  return <FoundPage {...{ course, settled, nextSide, wayOn }} />;
}
