import { SlipFinder } from "../slips/slip-finder.tsx";
import { createSlipSearch } from "../slips/slip-search.ts";
import { createGuide } from "../state/guide.ts";
import { useStore } from "../ui/use-site.ts";
import { Entry } from "./entry.tsx";
import { Guide } from "./guide.tsx";
import { courseOf, WayOn } from "./way-on.tsx";

export function Solve() {
  const following = useStore(createGuide).following.value;
  const slips = useStore(createSlipSearch);
  if (!following || following.isSetAside) return <Entry />;
  const course = courseOf(following);
  const search = slips.of(course);
  if (!search) return <Guide following={following} />;
  return (
    <SlipFinder
      course={course}
      search={search}
      wayOn={(settled, otherButtons) => <WayOn {...{ following, settled, otherButtons }} />}
    />
  );
}
