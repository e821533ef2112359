import type { ComponentChildren } from "preact";

/** What the Lab gives each of its tools. */
export interface ToolProps {
  tabs: ComponentChildren;
}
