import { type ToolName, toolNames } from "../state/lab-inputs.ts";
import { createRoute, fragmentOf } from "../state/route.ts";
import { useStore } from "../ui/use-site.ts";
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
} as const satisfies Record<ToolName, unknown>;

export function Lab() {
  const { tool: current = "sequence" } = useStore(createRoute).place.value;
  const [, Tool] = tools[current];
  const tabs = (
    <nav class="tabs" aria-label="Lab tools">
      {toolNames.map((name) => (
        <a
          href={fragmentOf({ workspace: "lab", tool: name })}
          aria-current={name === current ? "page" : undefined}
        >
          {tools[name][0]}
        </a>
      ))}
    </nav>
  );
  return <Tool tabs={tabs} />;
}
