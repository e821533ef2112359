import { createGuide } from "../state/guide.ts";
import { useStore } from "../ui/use-site.ts";
import { Entry } from "./entry.tsx";
import { Guide } from "./guide.tsx";

export function Solve() {
  const following = useStore(createGuide).following.value;
  return following && !following.isSetAside ? <Guide following={following} /> : <Entry />;
}
