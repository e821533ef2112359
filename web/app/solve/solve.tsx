import { Entry } from "./entry.tsx";
import { guide, plan } from "./guide-state.ts";
import { Guide } from "./guide.tsx";

export function Solve() {
  return plan.value ? <Guide {...plan.value} page={guide.value?.page ?? 0} /> : <Entry />;
}
