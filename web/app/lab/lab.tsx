import { type ToolName, toolNames } from "../state/lab-inputs.ts";
import { createRoute, fragmentOf } from "../state/route.ts";
import { useStore, useText } from "../ui/use-site.ts";
import { Builder } from "./builder.tsx";
import { Commutators } from "./commutators.tsx";
import { Console } from "./console.tsx";
import { Fewest } from "./fewest/fewest.tsx";
import { Finder } from "./finder.tsx";
import { Groups } from "./groups.tsx";
import { Macros } from "./macros.tsx";
import { Reassembly } from "./reassembly.tsx";
import { Search } from "./search/search.tsx";
import { Sequence } from "./sequence.tsx";

const tools = {
  sequence: Sequence,
  builder: Builder,
  finder: Finder,
  search: Search,
  fewest: Fewest,
  macros: Macros,
  groups: Groups,
  twelve: Reassembly,
  commutators: Commutators,
  console: Console,
} satisfies Record<ToolName, unknown>;

export function Lab() {
  const t = useText();
  const { tool: current = "sequence" } = useStore(createRoute).place.value;
  const Tool = tools[current];
  const tabs = (
    <nav class="tabs" aria-label={t("lab.tools")}>
      {toolNames.map((name) => (
        <a
          href={fragmentOf({ workspace: "lab", tool: name })}
          aria-current={name === current ? "page" : undefined}
        >
          {t(`tool.${name}`)}
        </a>
      ))}
    </nav>
  );
  return <Tool tabs={tabs} />;
}
