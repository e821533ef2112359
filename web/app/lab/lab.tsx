import { route } from "../state/route.ts";
import { Console } from "./console.tsx";

const tools = { console: ["Console", Console] } as const;

export function Lab() {
  const [current, [, Tool]] = Object.entries(tools).find(
    ([name]) => name === route.value.parameters.get("tool"),
  ) ?? ["console", tools.console];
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
