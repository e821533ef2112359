import { createGuide } from "../state/guide.ts";
import { useStore } from "../ui/use-site.ts";
import { Entry } from "./entry.tsx";
import { Guide } from "./guide.tsx";

export function Solve() {
  const plan = useStore(createGuide).plan.value;
  return plan && !plan.isSetAside ? <Guide plan={plan} /> : <Entry />;
}
