import { route } from "../state/route.ts";
import { Builder } from "./builder.tsx";
import { Commutators } from "./commutators.tsx";
import { Console } from "./console.tsx";
import { Finder } from "./finder.tsx";
import { Groups } from "./groups.tsx";
import { Macros } from "./macros.tsx";
import { Reassembly } from "./reassembly.tsx";
import { Sequence } from "./sequence.tsx";

const tools = {
  sequence: ["Sequence", Sequence],
  builder: ["Builder", Builder],
  finder: ["Finder", Finder],
  macros: ["Macros", Macros],
  groups: ["Groups", Groups],
  twelve: ["One in 12", Reassembly],
  commutators: ["Solver", Commutators],
  console: ["Console", Console],
} as const;

export function Lab() {
  const [current, [, Tool]] = Object.entries(tools).find(
    ([name]) => name === route.value.parameters.get("tool"),
  ) ?? ["sequence", tools.sequence];
  const tabs = (
    <nav class="tabs" aria-label="Lab tools">
      {Object.entries(tools).map(([name, [title]]) => (
        <a
          href={`#workspace=lab&tool=${name}`}
          aria-current={name === current ? "page" : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
  return <Tool tabs={tabs} />;
}
